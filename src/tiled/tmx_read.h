/* A map of Tiled's as terrain codes and starting positions. */
#ifndef TERRAC_TILED_TMX_READ_H
#define TERRAC_TILED_TMX_READ_H

#include "map/map.h"

struct map *tmx_read(const char *path, const struct reporter *reporter);

/* Reports a layer that would be lost if an export of the file's map took the file's place. */
bool tmx_check_replaceable(const char *path, const struct reporter *reporter);

#endif
