/* A rule's tiles as neighbours of each other. */
#ifndef TERRAC_INSPECT_CHECK_AXIAL_H
#define TERRAC_INSPECT_CHECK_AXIAL_H

#include "rules/ruleset.h"

/* Coordinates in which a step between two hexes is the same everywhere. */
struct axial {
    int q, r;
};

static inline struct axial axial_of(struct hex_offset offset)
{
    return (struct axial){offset.x, offset.y - floor_div(offset.x, 2)};
}

static inline struct axial axial_step(struct axial from, enum hex_dir dir)
{
    static const struct axial steps[HEX_DIR_COUNT] = {{0, -1}, {1, -1}, {1, 0},
                                                      {0, 1},  {-1, 1}, {-1, 0}};
    return (struct axial){from.q + steps[dir].q, from.r + steps[dir].r};
}

/* NULL if the rule has no tile there. */
static inline const struct rule_tile *rule_tile_at(const struct ruleset *set,
                                                   const struct rule *rule, struct axial at)
{
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        if (tile->offset.x == at.q && axial_of(tile->offset).r == at.r)
            return tile;
    return NULL;
}

#endif
