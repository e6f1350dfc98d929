/* Terrain codes, such as Gg^Fp, and the lists of patterns that rules test them with. */
#ifndef TERRAC_MAP_TERRAIN_H
#define TERRAC_MAP_TERRAIN_H

#include "base/slice.h"

#define NO_LAYER UINT32_MAX

/* A layer has up to four characters, the first in the highest byte, padded with zeros. */
struct terrain {
    uint32_t base, overlay;
};

/* What lies beyond the map's border. */
#define NULL_TERRAIN ((struct terrain){0, NO_LAYER})

struct terrain_text {
    char text[10];
};

/* False if a layer is too long, or holds a blank, a comma or a byte outside ASCII. */
bool terrain_parse(struct slice text, struct terrain *terrain);
struct terrain_text terrain_format(struct terrain terrain);

static inline bool terrain_equals(struct terrain a, struct terrain b)
{
    return a.base == b.base && a.overlay == b.overlay;
}

/* Its bytes, as a key in a table of names. */
static inline struct slice terrain_key(const struct terrain *terrain)
{
    return (struct slice){(const char *)terrain, sizeof *terrain};
}

/* Whether the code is like ^Fp, with no base. */
static inline bool terrain_is_overlay(struct terrain terrain)
{
    return terrain.base == NO_LAYER && terrain.overlay != NO_LAYER;
}

/* By base, then by overlay: the order in which the matcher visits hexes. */
int terrain_compare(struct terrain a, struct terrain b);

/* Whether a base or an overlay fits a pattern, in which a star stands for all the rest. */
bool terrain_layer_fits(uint32_t pattern, uint32_t layer);

/* One item of a `type=` list. */
struct terrain_pattern {
    struct terrain value, mask;
    uint32_t inverts; /* the item "!" */
};

/* False if the item is malformed; the pattern then fits nothing. */
bool terrain_pattern_parse(struct slice item, struct terrain_pattern *pattern);
bool terrain_pattern_fits(const struct terrain_pattern *pattern, struct terrain terrain);
/* The first pattern that fits decides, and each "!" flips the answer. An empty list fits all. */
bool terrain_list_fits(const struct terrain_pattern *patterns, size_t count,
                       struct terrain terrain);

#endif
