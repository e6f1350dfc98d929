/* Two type lists are compared on one made-up code of each kind that they can tell apart. Two rules
 * are laid over each other at a flag that one sets and the other needs free, and then compared tile
 * by tile. */
#include "inspect/overlap.h"

#include "inspect/rule_names.h"
#include "inspect/rule_shape.h"

enum { MOST_STEPS_OF_RULE = 1 << 22 };

/* The patterns of both lists in a row, and then one that fits all. */
static struct terrain_pattern pattern_among(const struct ruleset *set, const struct span lists[2],
                                            uint32_t index)
{
    for (size_t i = 0; i < 2; index -= lists[i++].count)
        if (index < lists[i].count)
            return set->patterns.items[lists[i].first + index];
    return (struct terrain_pattern){0};
}

/* A code that a pattern's layer fits, and no narrower pattern: the star becomes a byte that no
 * pattern has. */
static uint32_t sample_layer(uint32_t value, uint32_t mask)
{
    return value | (~mask & 0x7F7F7F7F);
}

/* Finds a code that fits `list`, and that fits `other` or not, as `fits_other` says. */
static bool find_sample(const struct ruleset *set, uint32_t list, uint32_t other, bool fits_other,
                        struct terrain *sample, size_t *steps, size_t most_steps)
{
    const struct span lists[] = {set->type_lists.items[list].patterns,
                                 set->type_lists.items[other].patterns};
    uint32_t last = lists[0].count + lists[1].count;
    for (uint32_t i = 0; i <= last; i++) {
        struct terrain_pattern top = pattern_among(set, lists, i);
        for (uint32_t j = 0; j <= last && (top.mask.overlay || i == last); j++) {
            struct terrain_pattern bottom = pattern_among(set, lists, j);
            *sample = (struct terrain){sample_layer(bottom.value.base, bottom.mask.base),
                                       sample_layer(top.value.overlay, top.mask.overlay)};
            *steps += last + 1;
            if (*steps > most_steps)
                return false;
            if (type_list_fits(set, list, *sample) &&
                type_list_fits(set, other, *sample) == fits_other)
                return true;
        }
    }
    return false;
}

bool type_lists_meet(const struct ruleset *set, uint32_t a, uint32_t b, struct terrain *sample)
{
    size_t steps = 0;
    return find_sample(set, a, b, true, sample, &steps, MOST_STEPS_OF_RULE);
}

bool type_list_is_within(const struct ruleset *set, uint32_t inner, uint32_t outer, size_t *steps,
                         size_t most_steps)
{
    struct terrain sample;
    return !find_sample(set, inner, outer, false, &sample, steps, most_steps) &&
           find_sample(set, inner, outer, true, &sample, steps, most_steps);
}

static bool asks_no_more(const struct ruleset *set, const struct rule_tile *tile,
                         const struct rule_tile *under, size_t *steps)
{
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_HAS])
        if (!under || !tile_has_flag(set, under, FLAG_HAS, *flag))
            return false;
    return tile_takes_any_terrain(set, tile) ||
           (under && (under->type_list == tile->type_list ||
                      type_list_is_within(set, under->type_list, tile->type_list, steps,
                                          MOST_STEPS_OF_RULE)));
}

/* Lays the rule of `setter` over that of `tester`, with those two tiles on one hex. */
static bool fits_over(const struct ruleset *set, const struct rule_tile *setter,
                      const struct rule_tile *tester, size_t *steps)
{
    struct hex origin = hex_unshift((struct hex){0, 0}, setter->offset);
    struct hex other_origin = hex_unshift((struct hex){0, 0}, tester->offset);
    if (!asks_no_more(set, setter, tester, steps))
        return false;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[setter->rule].tiles) {
        if (!tile_has_conditions(set, tile))
            continue;
        *steps += set->rules.items[tester->rule].tiles.count;
        struct hex at = hex_shift(origin, tile->offset);
        if (*steps > MOST_STEPS_OF_RULE ||
            !asks_no_more(set, tile, rule_tile_at(set, tester->rule, other_origin, at), steps))
            return false;
    }
    return true;
}

static bool takes_flag_of(const struct ruleset *set, const struct rule_tile *setter, uint32_t other,
                          size_t *steps)
{
    FOR_EACH_IN (tester, set->tiles, set->rules.items[other].tiles)
        FOR_EACH_IN (flag, set->numbers, tester->flags[FLAG_NO])
            if (tile_has_flag(set, setter, FLAG_SET, *flag) &&
                fits_over(set, setter, tester, steps))
                return true;
    return false;
}

static bool is_placed_as_widely(const struct rule *rule, const struct rule *other)
{
    return rule->probability >= 99 && (!rule->mod_x || rule->mod_x == other->mod_x) &&
           (!rule->mod_y || rule->mod_y == other->mod_y) &&
           (!rule->only_at.x || hex_equals(rule->only_at, other->only_at));
}

bool rule_would_shadow(const struct ruleset *set, uint32_t rule, uint32_t other)
{
    if (rule_is_dropped(&set->rules.items[other]) ||
        !is_placed_as_widely(&set->rules.items[rule], &set->rules.items[other]))
        return false;
    size_t steps = 0;
    FOR_EACH_IN (setter, set->tiles, set->rules.items[rule].tiles) {
        if (!setter->flags[FLAG_SET].count)
            continue;
        steps += set->rules.items[other].tiles.count;
        if (steps > MOST_STEPS_OF_RULE)
            break;
        if (takes_flag_of(set, setter, other, &steps))
            return true;
    }
    return false;
}

uint32_t rule_victim_of_move(const struct ruleset *set, uint32_t rule, uint32_t first)
{
    for (uint32_t other = first; other < rule; other++)
        if (rule_would_shadow(set, rule, other) && rule_call(set, other) != rule_call(set, rule))
            return other;
    return NONE;
}
