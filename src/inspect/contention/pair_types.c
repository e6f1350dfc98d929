/* Chooses the terrain codes to pair. A first pass takes whole codes. A second takes each wildcard
 * that none of those fits, without its star, so that its rules are tried too. */
#include "inspect/contention/pairs.h"
#include "inspect/rule_names.h"
#include "rules/lookup.h"

struct collector {
    const struct ruleset *set;
    terrain_array *types; /* until the end, an overlay has NO_LAYER as its base */
    bool takes_families;  /* on the second pass */
    bool failed;
    struct names hidden; /* the codes to leave out */
};

/* What precedes a star; NO_LAYER if nothing does. */
static uint32_t layer_stem(uint32_t layer, bool *has_star)
{
    for (int shift = 24; layer != NO_LAYER && shift >= 0; shift -= 8) {
        if ((layer >> shift & 0xFF) == '*') {
            *has_star = true;
            return shift == 24 ? NO_LAYER : layer >> (shift + 8) << (shift + 8);
        }
    }
    return layer;
}

static bool layer_is_among(uint32_t wanted, uint32_t layer)
{
    return wanted == layer ||
           (wanted != NO_LAYER && layer != NO_LAYER && terrain_layer_fits(wanted, layer));
}

static void offer_code(struct collector *collector, struct terrain code)
{
    terrain_array *types = collector->types;
    bool is_family = false;
    struct terrain stem = {layer_stem(code.base, &is_family), layer_stem(code.overlay, &is_family)};
    if (is_family != collector->takes_families || types->count > LIMIT_PAIRED_TYPES ||
        (stem.base == NO_LAYER && stem.overlay == NO_LAYER) ||
        !terrain_is_known(collector->set, stem))
        return;
    for (size_t i = 0; i < types->count; i++)
        if (layer_is_among(code.base, types->items[i].base) &&
            layer_is_among(code.overlay, types->items[i].overlay))
            return;
    collector->failed |= !ARRAY_PUSH(types, stem);
}

static bool is_hidden(const struct collector *collector, struct terrain code)
{
    const struct terrain parts[] = {code, {code.base, NO_LAYER}, {NO_LAYER, code.overlay}};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (names_find(&collector->hidden, terrain_key(&parts[i])) != NO_NAME)
            return true;
    return false;
}

static void offer_list(struct collector *collector, const char *list, bool takes_hidden)
{
    struct slice item;
    for (struct slice rest = slice_of(list); slice_next_item(&rest, ',', &item);) {
        struct terrain code;
        if (slice_starts_with(item, "*^"))
            item = slice_from(item, 1);
        if (slice_ends_with(item, "^*"))
            item.size -= 2;
        if (!slice_is(item, "!") && terrain_parse(item, &code) &&
            (takes_hidden || !is_hidden(collector, code)))
            offer_code(collector, code);
    }
}

static void offer_users_lists(struct collector *collector)
{
    const struct ruleset *set = collector->set;
    bool *is_offered = calloc(set->type_lists.count + 1, sizeof *is_offered);
    collector->failed |= !is_offered;
    for (size_t i = 0; is_offered && i < set->tiles.count; i++) {
        const struct rule_tile *tile = &set->tiles.items[i];
        if (is_offered[tile->type_list] || set->rules.items[tile->rule].group == GROUP_BUILT_IN ||
            (set->types.count && !rule_is_users(set, tile->rule)))
            continue;
        is_offered[tile->type_list] = true;
        offer_list(collector, ruleset_text(set, set->type_lists.items[tile->type_list].text),
                   false);
    }
    free(is_offered);
}

static int compare_types(const void *left, const void *right)
{
    const struct terrain *a = left;
    const struct terrain *b = right;
    if ((a->overlay == NO_LAYER) != (b->overlay == NO_LAYER))
        return a->overlay == NO_LAYER ? -1 : 1;
    return terrain_compare(*a, *b);
}

static void ground_overlays(terrain_array *types)
{
    const uint32_t grass = (uint32_t)'G' << 24 | 'g' << 16;
    uint32_t ground = NO_LAYER;
    for (size_t i = 0; i < types->count; i++)
        if (ground == NO_LAYER || types->items[i].base == grass)
            ground = types->items[i].base;
    for (size_t i = 0; i < types->count; i++)
        if (types->items[i].base == NO_LAYER)
            types->items[i].base = ground == NO_LAYER ? grass : ground;
    array_sort(types->items, types->count, sizeof *types->items, compare_types);
    size_t kept = 0;
    for (size_t i = 0; i < types->count; i++)
        if (!kept || !terrain_equals(types->items[kept - 1], types->items[i]))
            types->items[kept++] = types->items[i];
    types->count = kept;
}

static void list_hidden(struct collector *collector)
{
    const struct ruleset *set = collector->set;
    for (size_t i = 0; i < set->types.count; i++)
        if (set->types.items[i].is_hidden)
            collector->failed |=
                names_intern(&collector->hidden, terrain_key(&set->types.items[i].code)) == NO_NAME;
}

static size_t count_left_out(const struct collector *collector)
{
    size_t count = names_count(&collector->hidden);
    for (size_t i = 0; i < collector->types->count; i++)
        count -=
            names_find(&collector->hidden, terrain_key(&collector->types->items[i])) != NO_NAME;
    return count;
}

bool pair_types_find(terrain_array *types, size_t *hidden_count, const struct ruleset *set,
                     const struct contest_filter *filter, const struct reporter *reporter)
{
    struct collector collector = {set, .types = types};
    if (!filter->query.takes_hidden)
        list_hidden(&collector);
    for (int pass = 0; pass < 2; pass++) {
        collector.takes_families = pass;
        for (size_t i = 0; i < set->types.count; i++)
            if (filter->query.takes_hidden || !set->types.items[i].is_hidden)
                offer_code(&collector, set->types.items[i].code);
        for (size_t side = 0; side < COUNT_OF(filter->query.terrains); side++)
            if (filter->query.terrains[side])
                offer_list(&collector, filter->query.terrains[side], true);
        offer_users_lists(&collector);
    }
    *hidden_count = count_left_out(&collector);
    names_release(&collector.hidden);
    if (collector.failed)
        return report_no_memory(reporter);
    if (types->count > LIMIT_PAIRED_TYPES)
        return report_error(reporter, NULL, CODE_LIMIT,
                            "there are more than the limit of %d terrain types to pair; name a map",
                            LIMIT_PAIRED_TYPES);
    ground_overlays(types);
    return true;
}
