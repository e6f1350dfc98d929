/* The game's .map format. */
#ifndef TERRAC_MAP_MAP_FILE_H
#define TERRAC_MAP_MAP_FILE_H

#include "map/map.h"

/* `start` gives the file, and the line on which `text` begins. */
struct map *map_parse(struct slice text, const struct origin *start,
                      const struct reporter *reporter);
/* `path` may be "-". */
struct map *map_read(const char *path, const struct reporter *reporter);
/* Appends what map_write would write. */
void map_format(const struct map *map, struct buffer *out);
bool map_write(const struct map *map, const char *path, const struct reporter *reporter);

#endif
