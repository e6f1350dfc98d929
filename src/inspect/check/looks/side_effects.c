/* side-effect. A rule is suspect if it can apply among the base's terrain alone, through a wildcard
 * that also takes a type of the user's, and so seems written for that. It is then tried: each of
 * the base's terrains that the wildcard takes gets a plot, which is matched with the rule's call
 * and without it. The terrains whose images differ are reported. */
#include "base/hash.h"
#include "inspect/check/looks/looks.h"
#include "inspect/draft.h"

/* How a type list comes to take terrain of the base's. A list has the last of these that holds. */
enum reach {
    REACH_UNKNOWN,
    REACH_NONE,
    REACH_OPEN,      /* it takes all, or all but some */
    REACH_FAMILY,    /* by a wildcard that takes none of the user's types */
    REACH_EXCLUDING, /* it takes all but some, among which is a type of the user's */
    REACH_SHARED,    /* by a wildcard that takes a type of the user's too */
    REACH_OUTRIGHT,  /* by its code */
};

struct list_reach {
    enum reach reach;
    const struct terrain_pattern *wildcard; /* the shared one */
    struct terrain own;                     /* the user's type that it seems meant for */
    uint32_t tried_call;                    /* plus one */
};

struct effect_search {
    struct looks *looks;
    const struct ruleset *set;
    struct list_reach *lists;
    sample_array samples, reached;
    struct span call; /* the rules of the call in hand */
    bool call_draws;
    size_t trial_count;
};

static const struct terrain_pattern *deciding_pattern(const struct ruleset *set, uint32_t list,
                                                      struct terrain terrain)
{
    FOR_EACH_IN (pattern, set->patterns, set->type_lists.items[list].patterns)
        if (!pattern->inverts && terrain_pattern_fits(pattern, terrain))
            return pattern;
    return NULL;
}

/* The first of the user's types that a pattern is about, or NULL. */
static const struct sample *own_type_of(const struct looks *looks,
                                        const struct terrain_pattern *pattern)
{
    for (size_t i = 0; i < looks->types.count && (!i || looks->types.items[i].is_users); i++) {
        const struct sample *type = &looks->types.items[i];
        struct terrain code = type->code;
        code.base =
            terrain_is_overlay(code) && pattern->mask.overlay ? pattern->value.base : code.base;
        if (type->is_users && (pattern->mask.base || pattern->mask.overlay) &&
            terrain_pattern_fits(pattern, code))
            return type;
    }
    return NULL;
}

static struct list_reach reach_of_sample(const struct effect_search *search, uint32_t list,
                                         struct terrain terrain)
{
    const struct ruleset *set = search->set;
    const struct terrain_pattern *pattern = deciding_pattern(set, list, terrain);
    if (!pattern || !(pattern->mask.base || pattern->mask.overlay))
        return (struct list_reach){.reach = REACH_OPEN};
    if ((pattern->mask.overlay ? pattern->mask.overlay : pattern->mask.base) == UINT32_MAX)
        return (struct list_reach){.reach = REACH_OUTRIGHT};
    const struct sample *own = own_type_of(search->looks, pattern);
    return own ? (struct list_reach){REACH_SHARED, pattern, .own = own->code}
               : (struct list_reach){.reach = REACH_FAMILY};
}

/* A list such as "!,Gym" names the user's type, and so takes all the others. */
static void note_exclusion(const struct effect_search *search, uint32_t list,
                           struct list_reach *found)
{
    FOR_EACH_IN (pattern, search->set->patterns, search->set->type_lists.items[list].patterns) {
        const struct sample *own = pattern->inverts ? NULL : own_type_of(search->looks, pattern);
        if (own && found->reach == REACH_OPEN)
            *found = (struct list_reach){REACH_EXCLUDING, .own = own->code};
    }
}

/* Leaves the samples of the base's that a list takes in `samples`. */
static void list_base_samples(struct effect_search *search, uint32_t list, sample_array *samples)
{
    samples_of_list(search->looks, list, SIZE_MAX, samples);
    size_t kept = 0;
    for (size_t i = 0; i < samples->count; i++) {
        const struct terrain_pattern ground = {
            {samples->items[i].terrain.base, 0}, {UINT32_MAX, 0}, 0};
        bool is_on_own =
            terrain_is_overlay(samples->items[i].code) && own_type_of(search->looks, &ground);
        if (!samples->items[i].is_users && !is_on_own)
            samples->items[kept++] = samples->items[i];
    }
    samples->count = kept;
}

static struct list_reach *reach_of(struct effect_search *search, uint32_t list)
{
    struct list_reach *found = &search->lists[list];
    if (found->reach != REACH_UNKNOWN)
        return found;
    found->reach = REACH_NONE;
    list_base_samples(search, list, &search->samples);
    for (size_t i = 0; i < search->samples.count; i++) {
        struct list_reach one = reach_of_sample(search, list, search->samples.items[i].terrain);
        if (one.reach > found->reach)
            *found = one;
    }
    note_exclusion(search, list, found);
    return found;
}

static bool is_first_argument(struct slice statement, const char *list)
{
    const char *brace = slice_find(statement, "{");
    const char *end = statement.data + statement.size;
    const char *at = brace ? brace : end;
    while (at < end && !is_blank(*at))
        at++;
    while (at < end && (is_blank(*at) || *at == '(' || *at == '"'))
        at++;
    struct slice rest = slice_between(at, end);
    size_t size = strlen(list);
    return size && rest.size > size && slice_starts_with(rest, list) &&
           (is_blank(rest.data[size]) || strchr(")\"}", rest.data[size]));
}

/* The tile of the terrain that the rule is for: a macro's first argument, or else the only tile
 * with conditions, or the one that a transition comes from. NULL where that cannot be told. */
static const struct rule_tile *find_subject(const struct effect_search *search, uint32_t rule)
{
    const struct ruleset *set = search->set;
    uint32_t tag = set->rules.items[rule].place;
    for (uint32_t link = rule_call(set, rule); link != NONE && link != tag;
         link = set->places.items[link].caller) {
        struct slice statement =
            source_statement(search->looks->checker, (struct blame){tag, link});
        FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
            if (tile_has_conditions(set, tile) &&
                is_first_argument(statement,
                                  ruleset_text(set, set->type_lists.items[tile->type_list].text)))
                return tile;
    }
    const struct rule_tile *painted = rule_main_tile(set, rule);
    if (set->rules.items[rule].tiles.count == 1 || rule_sole_tile(set, rule))
        return painted;
    if (rule_draws(set, rule) && tile_claims_edge(search->looks->checker, painted))
        FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
            if (tile != painted && tile_claims_edge(search->looks->checker, tile))
                return tile;
    return NULL;
}

/* Whether the rule needs nothing that only the user's terrain, or a certain place, can give. */
static bool fits_base_alone(struct effect_search *search, const struct rule *rule)
{
    const struct ruleset *set = search->set;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_HAS])
            if (*flag != FLAG_BOARD)
                return false;
        if (reach_of(search, tile->type_list)->reach == REACH_NONE)
            return false;
    }
    return !rule_is_dropped(rule) && !rule->only_at.x;
}

/* A tile whose wildcard is shared, unless another names the base's terrain outright; or NULL. */
static const struct rule_tile *find_shared(const struct effect_search *search, uint32_t rule)
{
    const struct rule_tile *shared = NULL;
    FOR_EACH_IN (tile, search->set->tiles, search->set->rules.items[rule].tiles) {
        if (search->lists[tile->type_list].reach == REACH_OUTRIGHT)
            return NULL;
        if (search->lists[tile->type_list].reach == REACH_SHARED)
            shared = tile;
    }
    return shared;
}

/* The tile whose list reaches too far, or NULL. A transition is about both of its sides, as a bank
 * is about its water. Any other image is about its subject alone. */
static const struct rule_tile *find_suspect(struct effect_search *search, uint32_t rule)
{
    const struct ruleset *set = search->set;
    if (!fits_base_alone(search, &set->rules.items[rule]))
        return NULL;
    const struct rule_tile *subject = find_subject(search, rule);
    const struct rule_tile *shared = find_shared(search, rule);
    if (!subject)
        return shared;
    enum reach reach = search->lists[subject->type_list].reach;
    if (reach == REACH_SHARED || !set->type_lists.items[subject->type_list].text)
        return subject;
    if (reach == REACH_EXCLUDING)
        return shared ? shared : subject;
    bool is_about_subject =
        search->call_draws && !tile_claims_edge(search->looks->checker, subject);
    return reach == REACH_FAMILY && is_about_subject ? NULL : shared;
}

/* A terrain of the base's for another tile; if it can, one that makes an edge with the suspect's.
 */
static struct terrain choose_partner(struct effect_search *search, const struct rule_tile *tile,
                                     const struct rule_tile *suspect)
{
    list_base_samples(search, tile->type_list, &search->samples);
    for (size_t i = 0; i < search->samples.count; i++)
        if (!type_list_fits(search->set, suspect->type_list, search->samples.items[i].terrain))
            return search->samples.items[i].terrain;
    return search->samples.count ? search->samples.items[0].terrain : NULL_TERRAIN;
}

static void lay_tile(struct effect_search *search, struct map *map, const struct rule_tile *tile,
                     const struct rule_tile *suspect, bool fills_plot)
{
    enum { FARTHEST_HEXES = 3 };
    bool is_partner = tile->type_list != suspect->type_list;
    struct terrain partner = is_partner ? choose_partner(search, tile, suspect) : NULL_TERRAIN;
    for (size_t plot = 0; plot < search->reached.count; plot++) {
        struct terrain terrain = is_partner ? partner : search->reached.items[plot].terrain;
        struct hex hex = hex_shift(hex_unshift(plot_middle(plot), suspect->offset), tile->offset);
        if (fills_plot)
            plot_fill(search->looks, map, plot, terrain);
        else if (hex_distance(hex, plot_middle(plot)) > FARTHEST_HEXES ||
                 !map_set(map, hex, terrain, &search->looks->quiet))
            return;
    }
}

/* A rule for one hex may change only its edges, so it gets six different neighbours. */
static void lay_neighbors(struct effect_search *search, struct map *map, uint32_t list)
{
    const sample_array *types = &search->looks->types;
    search->samples.count = 0;
    for (size_t i = 0; i < types->count; i++)
        if (!types->items[i].is_users && !terrain_is_overlay(types->items[i].code) &&
            !type_list_fits(search->set, list, types->items[i].terrain))
            checker_has(search->looks->checker, ARRAY_PUSH(&search->samples, types->items[i]));
    for (size_t plot = 0; search->samples.count && plot < search->reached.count; plot++)
        for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++)
            map_set(map, hex_neighbor(plot_middle(plot), dir),
                    search->samples.items[dir * search->samples.count / HEX_DIR_COUNT].terrain,
                    &search->looks->quiet);
}

/* Each plot holds the rule's pattern, among the terrain of its other tiles. */
static struct map *lay_plots(struct effect_search *search, const struct rule_tile *suspect)
{
    const struct ruleset *set = search->set;
    struct span tiles = set->rules.items[suspect->rule].tiles;
    struct map *map = plots_new(search->looks, search->reached.count);
    const struct rule_tile *around = suspect;
    FOR_EACH_IN (tile, set->tiles, tiles)
        if (tile->type_list != suspect->type_list && !tile_takes_any_terrain(set, tile))
            around = tile;
    if (!map)
        return NULL;
    lay_tile(search, map, around, suspect, true);
    if (around == suspect)
        lay_neighbors(search, map, suspect->type_list);
    FOR_EACH_IN (tile, set->tiles, tiles)
        if (tile == suspect || !tile_takes_any_terrain(set, tile))
            lay_tile(search, map, tile, suspect, false);
    return map;
}

/* Stands for the names and layers of the images on a hex and its neighbours. */
static uint64_t digest_around(const struct match *match, struct hex middle)
{
    const struct ruleset *set = match->set;
    uint64_t digest = 0;
    for (enum hex_dir dir = HEX_N; dir <= HEX_DIR_COUNT; dir++) {
        struct span placed =
            match_placed(match, dir == HEX_DIR_COUNT ? middle : hex_neighbor(middle, dir));
        for (uint32_t i = placed.first; i < placed.first + placed.count; i++) {
            FOR_EACH_IN (image, set->images,
                         set->tiles.items[match->placed.tiles.items[i]].images) {
                uint32_t key[] = {dir, (uint32_t)image->layer,
                                  set->variants.items[image->variants.first].name};
                digest += hash_bytes(key, sizeof key, 0);
            }
        }
    }
    return digest;
}

/* Keeps those of `reached` that look different without the call. Chance is taken out of it. */
static void keep_changed(struct effect_search *search, const struct map *map)
{
    struct draft_set with;
    struct draft_set without;
    bool is_drafted = draft_init(&with, search->set);
    is_drafted =
        checker_has(search->looks->checker, draft_init(&without, search->set) && is_drafted);
    for (uint32_t i = search->call.first; is_drafted && i < search->call.first + search->call.count;
         i++) {
        struct rule *rule = &with.set.rules.items[i];
        rule->probability = 100;
        rule->mod_x = rule->mod_y = 0;
        draft_drop(&without, i);
    }
    struct match *after =
        is_drafted && map ? match_run(&with.set, map, &search->looks->quiet) : NULL;
    struct match *before = after ? match_run(&without.set, map, &search->looks->quiet) : NULL;
    size_t kept = 0;
    for (size_t i = 0; before && i < search->reached.count; i++)
        if (digest_around(before, plot_middle(i)) != digest_around(after, plot_middle(i)))
            search->reached.items[kept++] = search->reached.items[i];
    search->reached.count = kept;
    match_free(before);
    match_free(after);
    draft_release(&with);
    draft_release(&without);
}

/* The shared wildcard as it was written, or else the whole list. */
static struct slice wildcard_text(const struct effect_search *search, uint32_t list)
{
    const struct terrain_pattern *wildcard = search->lists[list].wildcard;
    struct slice whole = ruleset_slice(search->set, search->set->type_lists.items[list].text);
    struct terrain_pattern pattern;
    for (struct slice item, rest = whole; wildcard && slice_next_item(&rest, ',', &item);)
        if (terrain_pattern_parse(item, &pattern) &&
            memcmp(&pattern, wildcard, sizeof pattern) == 0)
            return item;
    return whole;
}

static void report_effect(struct effect_search *search, const struct rule_tile *suspect)
{
    struct checker *checker = search->looks->checker;
    uint32_t tag = search->set->rules.items[suspect->rule].place;
    struct slice text = wildcard_text(search, suspect->type_list);
    struct terrain own = search->lists[suspect->type_list].own;
    struct buffer list = {0};
    samples_list(&list, &search->reached);
    struct blame blame = text.size
                             ? source_blame_user(search->set, source_blame_word(checker, tag, text))
                             : (struct blame){tag, rule_call(search->set, suspect->rule)};
    const char *cause =
        text.size
            ? checker_printf(checker, "'%.*s' also fits the base's own terrain", SLICE_ARGS(text))
            : "a [tile] without type= fits any terrain";
    const char *fix =
        own.base
            ? checker_printf(checker,
                             "for yours alone write '%s%s', or name those that you mean outright",
                             terrain_is_overlay(own) ? "*" : "", terrain_format(own).text)
            : "give it your code, or type=* if that is meant";
    if (checker_has(checker, !list.failed))
        checker_report(checker, blame, SEVERITY_WARNING, CODE_SIDE_EFFECT,
                       "%s, so on every map this changes the look of %s; %s", cause,
                       buffer_text(&list), fix);
    buffer_release(&list);
}

/* Gives whether it was reported. */
static bool try_suspect(struct effect_search *search, const struct rule_tile *suspect)
{
    struct list_reach *list = &search->lists[suspect->type_list];
    if (list->tried_call == search->call.first + 1 ||
        search->trial_count++ >= LIMIT_CHECK_WILDCARDS)
        return false;
    list->tried_call = search->call.first + 1;
    list_base_samples(search, suspect->type_list, &search->reached);
    if (search->reached.count > PLOTS_ON_MAP)
        search->reached.count = PLOTS_ON_MAP;
    struct map *map = search->reached.count ? lay_plots(search, suspect) : NULL;
    keep_changed(search, map);
    map_free(map);
    if (search->reached.count)
        report_effect(search, suspect);
    return search->reached.count;
}

/* A call's last rules are its narrowest, and so need the least of a plot. */
static void check_call(struct effect_search *search)
{
    uint32_t end = search->call.first + search->call.count;
    search->call_draws = false;
    for (uint32_t rule = search->call.first; rule < end; rule++)
        search->call_draws |= rule_draws(search->set, rule);
    for (uint32_t rule = end; rule-- > search->call.first;) {
        const struct rule_tile *suspect = find_suspect(search, rule);
        if (suspect && try_suspect(search, suspect))
            return;
    }
}

static bool has_own_types(const struct looks *looks)
{
    for (size_t i = 0; i < looks->types.count; i++)
        if (looks->types.items[i].is_users)
            return true;
    return false;
}

/* A scenario's rules are for its own map, whatever terrain that has. */
void check_side_effects(struct looks *looks)
{
    const struct ruleset *set = looks->set;
    struct effect_search search = {
        looks, set,
        .lists = checker_alloc(looks->checker, set->type_lists.count, sizeof(struct list_reach))};
    if (!search.lists || !has_own_types(looks))
        return;
    for (uint32_t first = 0, end = 0; first < set->rules.count; first = end) {
        while (end < set->rules.count && rule_call(set, end) == rule_call(set, first))
            end++;
        search.call = (struct span){first, end - first};
        if (rule_is_users(set, first) && set->rules.items[first].group != GROUP_SCENARIO)
            check_call(&search);
    }
    free(search.samples.items);
    free(search.reached.items);
}
