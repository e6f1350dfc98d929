/* A map of Tiled's, in XML or JSON, as terrain codes and starting positions. */
#ifndef TERRAC_TILED_READ_READ_H
#define TERRAC_TILED_READ_READ_H

#include "map/map.h"

/* Where a map's tilesets and templates may lie, beside its own folder. The paths are borrowed. */
struct allowed_folders {
    const char *const *paths;
    size_t count;
};

struct map *tiled_read(const char *path, struct allowed_folders allowed,
                       const struct reporter *reporter);

/* Reports a layer that would be lost if an export of the file's map took the file's place. */
bool tiled_check_replaceable(const char *path, struct allowed_folders allowed,
                             const struct reporter *reporter);

#endif
