#include "inspect/check/rivals.h"

#include "base/numbers.h"

/* The game tests whether a number from 0 to 99 is at most the probability. */
enum { CERTAIN = 99 };

#define NO_LAYERS ((struct terrain){NO_LAYER, NO_LAYER})

static struct terrain named_layer(const struct terrain_pattern *pattern)
{
    if (pattern->inverts)
        return NO_LAYERS;
    if (pattern->mask.base == UINT32_MAX)
        return (struct terrain){pattern->value.base, NO_LAYER};
    return (struct terrain){NO_LAYER, pattern->mask.overlay == UINT32_MAX ? pattern->value.overlay
                                                                          : NO_LAYER};
}

static bool add_tile(rival_index *index, const struct ruleset *set, const struct rule_tile *tile,
                     uint32_t flag)
{
    struct span patterns = set->type_lists.items[tile->type_list].patterns;
    bool names_all = patterns.count > 0;
    FOR_EACH_IN (pattern, set->patterns, patterns)
        names_all &= !terrain_equals(named_layer(pattern), NO_LAYERS);
    if (!names_all)
        return ARRAY_PUSH(index, (struct rival){flag, NO_LAYERS, tile});
    FOR_EACH_IN (pattern, set->patterns, patterns)
        if (!ARRAY_PUSH(index, (struct rival){flag, named_layer(pattern), tile}))
            return false;
    return true;
}

static int compare_keys(const struct rival *a, const struct rival *b)
{
    int order = order_of(a->flag, b->flag);
    order = order ? order : order_of(a->layer.base, b->layer.base);
    return order ? order : order_of(a->layer.overlay, b->layer.overlay);
}

static int compare_rivals(const void *left, const void *right)
{
    const struct rival *a = left;
    const struct rival *b = right;
    int order = compare_keys(a, b);
    order = order ? order : order_of(a->tile->rule, b->tile->rule);
    return order ? order : order_of(a->tile - b->tile, 0);
}

bool rivals_collect(rival_index *index, const struct ruleset *set)
{
    for (size_t i = 0; i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        if (rule_is_dropped(rule) || rule->probability < CERTAIN)
            continue;
        FOR_EACH_IN (tile, set->tiles, rule->tiles)
            FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET])
                if (!add_tile(index, set, tile, *flag))
                    return false;
    }
    array_sort(index->items, index->count, sizeof *index->items, compare_rivals);
    return true;
}

/* The first that compares with the key as `order` or above. */
static const struct rival *bound_of(const rival_index *index, const struct rival *key, int order)
{
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare_keys(&index->items[middle], key) < order)
            low = middle + 1;
        else
            high = middle;
    }
    return index->items + low;
}

struct rival_range rivals_find(const rival_index *index, uint32_t flag, struct terrain layer)
{
    struct rival key = {flag, .layer = layer};
    if (!index->count)
        return (struct rival_range){0};
    return (struct rival_range){bound_of(index, &key, 0), bound_of(index, &key, 1)};
}
