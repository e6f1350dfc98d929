/* A rectangle of terrain codes, border ring included. */
#ifndef TERRAC_MAP_MAP_H
#define TERRAC_MAP_MAP_H

#include "base/names.h"
#include "base/rect.h"
#include "base/report.h"
#include "map/hex.h"
#include "map/terrain.h"

struct map_code {
    struct terrain terrain;
    unsigned line, column; /* where the file first has it; 0 if not known */
};

/* "1" for side 1's start, or the name of a special location. */
struct map_label {
    struct hex hex;
    const char *name;
};

struct map {
    int width, height;
    const char *file; /* for messages; may be NULL */
    uint16_t *cells;  /* row by row, as indexes into `codes` */
    /* Every code that was ever set, whether or not a hex still has it. */
    ARRAY(struct map_code) codes;
    ARRAY(struct map_label) labels;
    struct names code_numbers;
    struct arena arena;
};

/* Refuses a size past the limit. `at`, which may be NULL, gives the map its file. */
struct map *map_new(int width, int height, struct terrain fill, const struct origin *at,
                    const struct reporter *reporter);
struct map *map_copy(const struct map *map, const struct reporter *reporter);
void map_free(struct map *map);

/* Finds or adds a code, for callers that fill `cells` themselves. */
bool map_number_code(struct map *map, struct map_code code, uint16_t *number,
                     const struct reporter *reporter);
bool map_set(struct map *map, struct hex hex, struct terrain terrain,
             const struct reporter *reporter);
bool map_add_label(struct map *map, struct hex hex, struct slice name,
                   const struct reporter *reporter);

/* Reports a hex that is off the map. */
bool map_require_hex(const struct map *map, struct hex hex, const struct reporter *reporter);

static inline bool map_contains(const struct map *map, struct hex hex)
{
    return hex.x >= 0 && hex.y >= 0 && hex.x < map->width && hex.y < map->height;
}

/* Whether the hex is inside the border. */
static inline bool map_is_inner(const struct map *map, struct hex hex)
{
    return hex.x > 0 && hex.y > 0 && hex.x < map->width - 1 && hex.y < map->height - 1;
}

/* The part of some columns and rows that is on the map. */
static inline struct rect map_clip(const struct map *map, struct rect hexes)
{
    return rect_intersect(hexes, (struct rect){0, 0, map->width, map->height});
}

static inline size_t map_index(const struct map *map, struct hex hex)
{
    return (size_t)hex.y * (size_t)map->width + (size_t)hex.x;
}

static inline size_t map_hex_count(const struct map *map)
{
    return (size_t)map->width * (size_t)map->height;
}

/* NULL_TERRAIN off the map. */
static inline struct terrain map_get(const struct map *map, struct hex hex)
{
    if (!map_contains(map, hex))
        return NULL_TERRAIN;
    return map->codes.items[map->cells[map_index(map, hex)]].terrain;
}

/* Each column inside the border takes 54 pixels, and the border 72 in all. The game works that out
 * in floating point and rounds down, which loses a pixel at some widths, such as 3, 16 and 65. */
static inline int map_picture_width_px(const struct map *map)
{
    double columns = map->width - 1 + 1.0 / 3;
    return (int)(columns * HEX_COLUMN_PX);
}

static inline int map_picture_height_px(const struct map *map)
{
    return (map->height - 2) * HEX_SIZE_PX + HEX_SIZE_PX * 3 / 2;
}

#endif
