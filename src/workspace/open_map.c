#include "workspace/open_map.h"

#include "base/files.h"
#include "generate/feature_map_file.h"
#include "map/map_file.h"
#include "tiled/tmx_read.h"

bool path_is_scenario(const char *path)
{
    return path_has_ending(path, ".cfg");
}

struct map *map_open(const char *path, const struct reporter *reporter)
{
    if (path_has_ending(path, ".xml"))
        return feature_map_read_map(path, reporter);
    if (path_has_ending(path, ".tmx"))
        return tmx_read(path, reporter);
    return map_read(path, reporter);
}
