#include "library/open_map.h"

#include "base/files.h"
#include "map/map_file.h"

bool path_is_scenario(const char *path)
{
    return path_has_ending(path, ".cfg");
}

struct map *map_open(const char *path, const struct reporter *reporter)
{
    return map_read(path, reporter);
}
