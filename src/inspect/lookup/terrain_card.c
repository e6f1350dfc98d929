/* A type list "names" a terrain if it fits that and not just any, so "G*" names Gg and "!,Ww" does
 * not. What draws over what is found by trial: each other base is put as an island into a field of
 * the terrain. Where a rule then draws on one hex, because another of its tiles names what is
 * beside that hex, the second terrain draws over the first. */
#include "inspect/lookup/terrain_card.h"

#include "inspect/rule_names.h"
#include "inspect/rule_shape.h"
#include "match/match.h"
#include "rules/lookup.h"

enum { ISLAND_STEP = 4, LARGEST_TRIED_RULE = 100 };

/* "~~~~", which no type has. */
#define STRANGER ((struct terrain){0x7E7E7E7E, NO_LAYER})

struct trial {
    struct terrain_card *card;
    struct terrain subject;  /* as a hex has it, so an overlay is on some ground */
    struct terrain stranger; /* what a list that names it must not fit */
    struct map *map;
    uint32_t *over, *under; /* the first rule, by the map's codes */
};

bool terrain_code_find(const struct ruleset *set, struct slice text, struct terrain *code)
{
    text = slice_from(text, slice_starts_with(text, "*^"));
    return text.size && !slice_find(text, "*") && !slice_find(text, "!") &&
           terrain_parse(text, code) && terrain_is_known(set, *code);
}

static bool tile_names(const struct trial *trial, const struct rule_tile *tile, struct terrain code)
{
    const struct ruleset *set = trial->card->set;
    struct terrain stranger = terrain_equals(code, trial->subject) ? trial->stranger : STRANGER;
    return type_list_fits(set, tile->type_list, code) &&
           !type_list_fits(set, tile->type_list, stranger);
}

/* False if the rule does not name the terrain. */
static bool find_role(const struct trial *trial, uint32_t number, enum call_role *role)
{
    const struct ruleset *set = trial->card->set;
    const struct rule *rule = &set->rules.items[number];
    bool is_named = false;
    bool needs_other = false;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        is_named = is_named || tile_names(trial, tile, trial->subject);
        needs_other = needs_other || !type_list_fits(set, tile->type_list, trial->subject);
    }
    if (!is_named)
        return false;
    if (rule_is_dropped(rule))
        *role = CALL_IS_DROPPED;
    else if (!rule_draws(set, number))
        *role = CALL_SETS_FLAGS;
    else if (needs_other || !tile_names(trial, rule_main_tile(set, number), trial->subject))
        *role = CALL_DRAWS_EDGES;
    else
        *role = CALL_DRAWS_IT;
    return true;
}

static int compare_calls(const void *left, const void *right)
{
    const struct terrain_call *a = left;
    const struct terrain_call *b = right;
    return a->role != b->role ? order_of(a->role, b->role) : order_of(a->rule, b->rule);
}

/* Of a call's rules, the last stands for it, since that has the plainest image. */
static bool list_calls(const struct trial *trial)
{
    struct terrain_card *card = trial->card;
    struct names places = {0};
    bool has_memory = true;
    for (uint32_t rule = 0; has_memory && rule < card->set->rules.count; rule++) {
        struct terrain_call call = {.rule = rule};
        if (!find_role(trial, rule, &call.role))
            continue;
        uint32_t place = rule_call(card->set, rule);
        uint32_t number = names_intern(&places, (struct slice){(const char *)&place, sizeof place});
        if (number >= card->calls.count)
            has_memory = number != NO_NAME && ARRAY_PUSH(&card->calls, call);
        else if (call.role <= card->calls.items[number].role)
            card->calls.items[number] = call;
    }
    names_release(&places);
    array_sort(card->calls.items, card->calls.count, sizeof *card->calls.items, compare_calls);
    return has_memory;
}

static bool is_plain_base(const struct terrain_type *type)
{
    return type->code.base != NO_LAYER && type->code.overlay == NO_LAYER && !type->is_hidden &&
           !strchr(terrain_format(type->code).text, '*');
}

static bool lay_out_islands(struct trial *trial, const struct reporter *reporter)
{
    const struct ruleset *set = trial->card->set;
    int columns = 1;
    while ((size_t)columns * (size_t)columns < set->types.count)
        columns++;
    int side = (columns + 1) * ISLAND_STEP;
    trial->map = map_new(side, side, trial->subject, NULL, reporter);
    bool is_laid = trial->map != NULL;
    for (int i = 0; is_laid && (size_t)i < set->types.count; i++) {
        struct hex hex = {(i % columns + 1) * ISLAND_STEP, (i / columns + 1) * ISLAND_STEP};
        if (is_plain_base(&set->types.items[i]))
            is_laid = map_set(trial->map, hex, set->types.items[i].code, reporter);
    }
    return is_laid;
}

/* A rule's own image, such as a wall, lies on all its tiles. It belongs to those that it names. */
static bool is_painted(const struct trial *trial, const struct rule_tile *tile, struct terrain code)
{
    const struct ruleset *set = trial->card->set;
    return tile->images.count && !tile->no_draw && tile_has_conditions(set, tile) &&
           !(set->images.items[tile->images.first].is_cut && tile_names(trial, tile, code));
}

static void note_spill(struct trial *trial, uint32_t rule, struct hex from, struct hex onto)
{
    const struct map *map = trial->map;
    bool is_over = terrain_equals(map_get(map, from), trial->subject);
    if (!is_over && !terrain_equals(map_get(map, onto), trial->subject))
        return;
    uint32_t *first = is_over ? &trial->over[map->cells[map_index(map, onto)]]
                              : &trial->under[map->cells[map_index(map, from)]];
    *first = rule < *first ? rule : *first;
}

static void visit_applied(void *context, struct attempt attempt)
{
    struct trial *trial = context;
    const struct ruleset *set = trial->card->set;
    struct span tiles = set->rules.items[attempt.rule].tiles;
    FOR_EACH_IN (painted, set->tiles, tiles) {
        struct hex onto = hex_shift(attempt.origin, painted->offset);
        struct terrain lower = map_get(trial->map, onto);
        if (!map_is_inner(trial->map, onto) || !is_painted(trial, painted, lower))
            continue;
        FOR_EACH_IN (tile, set->tiles, tiles) {
            struct hex from = hex_shift(attempt.origin, tile->offset);
            if (map_contains(trial->map, from) && !type_list_fits(set, tile->type_list, lower) &&
                tile_names(trial, tile, map_get(trial->map, from)))
                note_spill(trial, attempt.rule, from, onto);
        }
    }
}

static bool list_neighbours(neighbour_list *list, const struct map *map, const uint32_t *rules)
{
    for (size_t i = 0; i < map->codes.count; i++)
        if (rules[i] != NONE &&
            !ARRAY_PUSH(list, (struct terrain_neighbour){map->codes.items[i].terrain, rules[i]}))
            return false;
    return true;
}

static bool read_match(struct trial *trial, const struct match *match, struct arena *arena)
{
    struct terrain_card *card = trial->card;
    size_t bytes = trial->map->codes.count * sizeof(uint32_t);
    bool *is_chosen = arena_alloc(arena, card->set->rules.count + 1);
    trial->over = arena_alloc(arena, bytes);
    trial->under = arena_alloc(arena, bytes);
    if (!is_chosen || !trial->over || !trial->under)
        return false;
    memset(trial->over, 0xFF, bytes);
    memset(trial->under, 0xFF, bytes);
    for (size_t i = 0; i < card->set->rules.count; i++)
        is_chosen[i] = card->set->rules.items[i].tiles.count <= LARGEST_TRIED_RULE;
    match_visit_applied(match, is_chosen, visit_applied, trial);
    /* What lies over an overlay's hex is a matter of the ground there. */
    return list_neighbours(&card->over, trial->map, trial->over) &&
           (terrain_is_overlay(card->code) ||
            list_neighbours(&card->under, trial->map, trial->under));
}

static bool try_neighbours(struct trial *trial, const struct reporter *reporter)
{
    struct arena arena = {0};
    struct match *match =
        lay_out_islands(trial, reporter) ? match_run(trial->card->set, trial->map, reporter) : NULL;
    bool is_tried = match && (read_match(trial, match, &arena) || report_no_memory(reporter));
    arena_release(&arena);
    match_free(match);
    map_free(trial->map);
    return is_tried;
}

bool terrain_card_fill(struct terrain_card *card, const struct ruleset *set,
                       const struct lexicon *lexicon, struct terrain code,
                       const struct reporter *reporter)
{
    struct terrain_types types = terrain_types_of(set, code);
    *card = (struct terrain_card){set, code, .types = {types.base, types.overlay}};
    for (size_t i = 0; i < COUNT_OF(card->types); i++)
        card->tags[i] = card->types[i] ? lexicon_type(lexicon, card->types[i]->code) : NULL;
    struct trial trial = {card, code, .stranger = STRANGER};
    if (terrain_is_overlay(code) && terrain_parse(SLICE("Gg"), &trial.stranger))
        trial.subject.base = trial.stranger.base;
    return (list_calls(&trial) || report_no_memory(reporter)) && try_neighbours(&trial, reporter);
}

void terrain_card_release(struct terrain_card *card)
{
    free(card->calls.items);
    free(card->over.items);
    free(card->under.items);
}
