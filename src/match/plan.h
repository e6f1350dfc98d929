/* A rule's plan is its pivot: the tile whose terrain is rarest on the map. The rule visits the
 * hexes that fit the pivot, by terrain code, then column, then row. So the plan depends on counts
 * over the whole map, and all else about an attempt on the hexes under its tiles. */
#ifndef TERRAC_MATCH_PLAN_H
#define TERRAC_MATCH_PLAN_H

#include "map/map.h"
#include "rules/ruleset.h"

/* How many hexes of the grid fit a type list. */
struct hex_count {
    uint32_t all;
    uint32_t listed; /* those for which grid_lists is true */
};

/* NONE if some tile fits no hex. Of equally rare tiles, the first. */
static inline uint32_t plan_pivot(const struct ruleset *set, const struct rule *rule,
                                  const struct hex_count *count_of_list)
{
    uint32_t pivot = NONE;
    uint32_t fewest = UINT32_MAX;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        struct hex_count hexes = count_of_list[tile->type_list];
        if (!hexes.all)
            return NONE;
        if (hexes.listed < fewest) {
            fewest = hexes.listed;
            pivot = (uint32_t)(tile - set->tiles.items);
        }
    }
    return pivot;
}

struct attempt {
    uint32_t rule;
    struct hex origin;
};

/* An attempt's place in the order of matching. */
struct turn {
    uint32_t rule;
    struct terrain terrain; /* of `hex` */
    struct hex hex;         /* where the pivot lies */
};

static inline int turn_compare(struct turn a, struct turn b)
{
    if (a.rule != b.rule)
        return order_of(a.rule, b.rule);
    if (!terrain_equals(a.terrain, b.terrain))
        return terrain_compare(a.terrain, b.terrain);
    return hex_order_by_column(a.hex, b.hex);
}

#endif
