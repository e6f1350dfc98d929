/* Two attempts of one rule meet only where different tiles of theirs lie on the same hex. Their
 * order then matters if both tiles draw, or if one sets a flag that the other tests or sets. */
#include "match/edit/order.h"

/* A larger rule is not examined, since each pair of its tiles would have to be. */
enum { MOST_TILES = 32 };

static bool sets_flag_of(const struct ruleset *set, const struct rule_tile *setter,
                         const struct rule_tile *other)
{
    for (enum flag_use use = FLAG_SET; use < FLAG_USE_COUNT; use++)
        FOR_EACH_IN (flag, set->numbers, other->flags[use])
            if (tile_sets(set, setter, *flag))
                return true;
    return false;
}

static bool can_share_hex(const struct census *census, const struct rule_tile *a,
                          const struct rule_tile *b)
{
    for (uint32_t kind = 0; kind < census->first_cells.count; kind++)
        if (census_fits(census, kind, a->type_list) && census_fits(census, kind, b->type_list))
            return true;
    return false;
}

bool order_may_matter(const struct census *census, const struct rule *rule)
{
    const struct ruleset *set = census->set;
    if (rule->tiles.count > MOST_TILES)
        return true;
    FOR_EACH_IN (a, set->tiles, rule->tiles)
        FOR_EACH_IN (b, set->tiles, rule->tiles)
            if (a != b && ((tile_draws(set, a) && tile_draws(set, b)) || sets_flag_of(set, a, b)) &&
                can_share_hex(census, a, b))
                return true;
    return false;
}
