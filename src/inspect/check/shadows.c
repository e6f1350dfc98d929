/* dead-rule and duplicate-rule.
 *
 * Flags are never cleared. So a rule is dead if an earlier one, laid over it, asks no more of any
 * hex and sets a flag that it forbids: wherever the later rule would fit, the earlier one has
 * either applied, or was stopped by a flag that stops the later one too. */
#include "inspect/advice.h"
#include "inspect/check/rivals.h"
#include "inspect/check/state.h"
#include "inspect/diff/rules.h"
#include "inspect/overlap.h"

enum { REMEMBERED_PAIRS = 1 << 16 };

struct list_pair {
    uint32_t inner, outer; /* type lists; equal in an unused slot */
    bool is_within;
};

struct shadow_search {
    struct checker *checker;
    const struct ruleset *set;
    struct list_pair *pairs;
    rival_index rivals;
    size_t steps;
};

static bool list_is_within(struct shadow_search *search, uint32_t inner, uint32_t outer)
{
    if (inner == outer)
        return true;
    struct list_pair *pair = &search->pairs[(inner * 40503 + outer) % REMEMBERED_PAIRS];
    if (pair->inner != inner || pair->outer != outer)
        *pair = (struct list_pair){
            inner, outer,
            type_list_is_within(search->set, inner, outer, &search->steps, LIMIT_CHECK_STEPS)};
    return pair->is_within;
}

static bool tile_asks_no_more(struct shadow_search *search, const struct rule_tile *earlier,
                              const struct rule_tile *later)
{
    const struct ruleset *set = search->set;
    search->steps += 1 + (size_t)earlier->flags[FLAG_NO].count * later->flags[FLAG_NO].count +
                     (size_t)earlier->flags[FLAG_HAS].count * later->flags[FLAG_HAS].count;
    if (search->steps > LIMIT_CHECK_STEPS)
        return false;
    FOR_EACH_IN (flag, set->numbers, earlier->flags[FLAG_NO])
        if (!tile_has_flag(set, later, FLAG_NO, *flag))
            return false;
    FOR_EACH_IN (flag, set->numbers, earlier->flags[FLAG_HAS])
        if (!tile_has_flag(set, later, FLAG_HAS, *flag) ||
            flag_is_set_between(search->checker, *flag, earlier->rule, later->rule))
            return false;
    return list_is_within(search, later->type_list, earlier->type_list);
}

/* Whether a tile of the earlier rule surely fits where the later rule has none. It must take any
 * hex, and lie beside a hex of the map: the grid is one ring larger than the map. */
static bool fits_unasked(const struct ruleset *set, const struct rule_tile *tile, uint32_t later,
                         struct hex origin, struct hex at)
{
    struct span patterns = set->type_lists.items[tile->type_list].patterns;
    const struct terrain_pattern *first =
        patterns.count ? &set->patterns.items[patterns.first] : NULL;
    if (tile->flags[FLAG_NO].count || tile->flags[FLAG_HAS].count ||
        (first && (first->inverts || first->value.base || first->mask.base || first->mask.overlay)))
        return false;
    for (enum hex_dir dir = 0; dir < HEX_DIR_COUNT; dir++) {
        const struct rule_tile *beside = rule_tile_at(set, later, origin, hex_neighbor(at, dir));
        if (beside && !type_list_fits(set, beside->type_list, NULL_TERRAIN))
            return true;
    }
    return false;
}

/* Lays the rule of `setter` over that of `tester`, with those two tiles on one hex. */
static bool always_precedes(struct shadow_search *search, const struct rule_tile *setter,
                            const struct rule_tile *tester)
{
    const struct ruleset *set = search->set;
    const struct rule *earlier = &set->rules.items[setter->rule];
    const struct rule *later = &set->rules.items[tester->rule];
    struct hex earlier_origin = hex_unshift((struct hex){0, 0}, setter->offset);
    struct hex later_origin = hex_unshift((struct hex){0, 0}, tester->offset);
    bool has_same_position = hex_equals(earlier_origin, later_origin) &&
                             earlier->mod_x == later->mod_x && earlier->mod_y == later->mod_y &&
                             hex_equals(earlier->only_at, later->only_at);
    search->steps++;
    if (((earlier->mod_x || earlier->mod_y || earlier->only_at.x) && !has_same_position) ||
        !tile_asks_no_more(search, setter, tester))
        return false;
    FOR_EACH_IN (tile, set->tiles, earlier->tiles) {
        struct hex at = hex_shift(earlier_origin, tile->offset);
        const struct rule_tile *under = rule_tile_at(set, tester->rule, later_origin, at);
        search->steps += later->tiles.count;
        if (under ? !tile_asks_no_more(search, tile, under)
                  : !fits_unasked(set, tile, tester->rule, later_origin, at))
            return false;
    }
    return true;
}

struct shadow {
    uint32_t rule; /* NONE if there is none */
    uint32_t flag;
};

/* A rule that shadows the tester must fit any one code that the tester does, such as `sample`. */
static void try_rivals(struct shadow_search *search, const struct rule_tile *tester, uint32_t flag,
                       struct terrain sample, struct shadow *shadow)
{
    const struct terrain layers[] = {
        {sample.base, NO_LAYER}, {NO_LAYER, sample.overlay}, {NO_LAYER, NO_LAYER}};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        struct rival_range range = rivals_find(&search->rivals, flag, layers[i]);
        for (const struct rival *rival = range.first;
             rival != range.end && rival->tile->rule < shadow->rule &&
             search->steps <= LIMIT_CHECK_STEPS;
             rival++)
            if (always_precedes(search, rival->tile, tester))
                *shadow = (struct shadow){rival->tile->rule, flag};
    }
}

/* The earliest rule that shadows this one. */
static struct shadow find_shadow(struct shadow_search *search, uint32_t rule)
{
    const struct ruleset *set = search->set;
    struct shadow shadow = {rule, NONE};
    FOR_EACH_IN (tester, set->tiles, set->rules.items[rule].tiles) {
        struct terrain sample;
        if (!tester->flags[FLAG_NO].count ||
            !type_lists_meet(set, tester->type_list, tester->type_list, &sample))
            continue;
        FOR_EACH_IN (flag, set->numbers, tester->flags[FLAG_NO])
            try_rivals(search, tester, *flag, sample, &shadow);
    }
    return shadow.flag == NONE ? (struct shadow){NONE, NONE} : shadow;
}

static struct blame blame_beside(const struct ruleset *set, uint32_t rule, uint32_t rival)
{
    return (struct blame){set->rules.items[rule].place, rule_call_beside(set, rule, rival)};
}

static void check_dead_call(struct shadow_search *search, uint32_t number)
{
    struct checker *checker = search->checker;
    const struct stem_group *call = &checker->calls.items[number];
    struct shadow named = {NONE, NONE};
    uint32_t loser = NONE;
    bool has_others = false;
    for (size_t i = call->rules.count; i-- > 0;) {
        uint32_t rule = call->rules.items[i];
        if (rule_is_dropped(&search->set->rules.items[rule]))
            continue;
        struct shadow shadow = find_shadow(search, rule);
        if (shadow.rule == NONE)
            return;
        uint32_t winner = checker->call_of_rule[shadow.rule];
        if (winner == number)
            continue;
        has_others |= named.rule != NONE && winner != checker->call_of_rule[named.rule];
        named = shadow;
        loser = rule;
    }
    if (named.rule == NONE)
        return;
    struct buffer fix = {0};
    struct blame blame = blame_beside(search->set, loser, named.rule);
    if (blame.link == rule_call_beside(search->set, named.rule, loser) ||
        !rule_is_users(search->set, loser))
        buffer_add_text(&fix, "have it matched before that");
    else
        advice_reordering(&fix, search->set, loser, named.rule);
    const char *winner = checker_rule_name(checker, named.rule, loser);
    if (checker_has(checker, !fix.failed))
        checker_report_caused(
            checker, checker_printf(checker, "shadow of %s", winner), blame, SEVERITY_WARNING,
            CODE_DEAD_RULE,
            "this never applies: wherever it fits, %s%s has taken the flag '%s' first; "
            "%s, or remove this rule",
            winner, has_others ? " or another rule" : "",
            ruleset_flag_name(search->set, named.flag), buffer_text(&fix));
    buffer_release(&fix);
}

/* A rule may be repeated on purpose, to see the flags that were set since. */
static bool sees_new_flags(const struct checker *checker, uint32_t earlier, uint32_t later)
{
    const struct ruleset *set = checker->set;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[later].tiles)
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_HAS])
            if (flag_is_set_between(checker, *flag, earlier, later))
                return true;
    return false;
}

/* For each rule, the first that is the same as it. */
static uint32_t *find_originals(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    uint32_t *originals = checker_alloc(checker, set->rules.count, sizeof *originals);
    uint32_t *firsts = checker_alloc(checker, set->rules.count, sizeof *firsts);
    uint64_t *known = checker_alloc(checker, set->choices.count, sizeof *known);
    struct names digests = {0};
    for (uint32_t i = 0; originals && firsts && known && i < set->rules.count; i++) {
        originals[i] = i;
        if (rule_is_dropped(&set->rules.items[i]))
            continue;
        uint64_t digest = rule_digest(set, &set->rules.items[i], known);
        uint32_t count = names_count(&digests);
        uint32_t number =
            names_intern(&digests, (struct slice){(const char *)&digest, sizeof digest});
        if (!checker_has(checker, number != NO_NAME))
            break;
        if (number == count)
            firsts[number] = i;
        else if (!sees_new_flags(checker, firsts[number], i))
            originals[i] = firsts[number];
    }
    names_release(&digests);
    return checker_has(checker, true) ? originals : NULL;
}

static bool places_are_alike(const struct ruleset *set, uint32_t a, uint32_t b)
{
    const struct source_place *places = set->places.items;
    while (a != NONE && b != NONE && places[a].file == places[b].file &&
           places[a].line == places[b].line) {
        a = places[a].caller;
        b = places[b].caller;
    }
    return a == NONE && b == NONE;
}

/* Too few rotations= make copies too, and have a finding of their own. */
static bool has_bad_rotations(const struct ruleset *set, uint32_t tag)
{
    for (size_t i = 0; i < set->notes.count; i++)
        if (set->notes.items[i].code == CODE_BAD_ROTATIONS &&
            places_are_alike(set, set->notes.items[i].place, tag))
            return true;
    return false;
}

/* A file that is included twice makes each of its rules twice, from the same line. */
static bool check_second_load(struct checker *checker, const struct stem_group *call,
                              const uint32_t *originals)
{
    const struct ruleset *set = checker->set;
    uint32_t last = call->rules.items[call->rules.count - 1];
    for (size_t i = call->rules.count; i-- > 0 && rule_is_dropped(&set->rules.items[last]);)
        last = call->rules.items[i];
    const struct rule *copy = &set->rules.items[last];
    const struct rule *original = &set->rules.items[originals[last]];
    if (copy == original || copy->rotation != original->rotation || original->place == NONE ||
        !places_are_alike(set, copy->place, original->place) || has_bad_rotations(set, copy->place))
        return false;
    uint32_t outermost = ruleset_outermost(set, copy->place);
    checker_report_caused(checker,
                          checker_printf(checker, "twice %s", place_line(set, outermost).file),
                          (struct blame){copy->place, outermost}, SEVERITY_WARNING,
                          CODE_DUPLICATE_RULE, "this is loaded twice; include its file only once");
    return true;
}

static bool check_duplicate_call(struct checker *checker, const struct stem_group *call,
                                 const uint32_t *originals)
{
    uint32_t copy = NONE;
    for (uint32_t i = 0; i < call->rules.count; i++) {
        uint32_t rule = call->rules.items[i];
        if (rule_is_dropped(&checker->set->rules.items[rule]))
            continue;
        if (originals[rule] == rule)
            return false;
        copy = copy == NONE ? rule : copy;
    }
    if (copy != NONE)
        checker_report(checker, blame_beside(checker->set, copy, originals[copy]), SEVERITY_WARNING,
                       CODE_DUPLICATE_RULE, "this repeats %s; remove one of them",
                       checker_rule_name(checker, originals[copy], copy));
    return copy != NONE;
}

void check_shadows(struct checker *checker)
{
    const uint32_t *originals = find_originals(checker);
    struct shadow_search search = {
        checker, checker->set,
        .pairs = checker_alloc(checker, REMEMBERED_PAIRS, sizeof(struct list_pair))};
    bool is_ready = originals && search.pairs &&
                    checker_has(checker, rivals_collect(&search.rivals, search.set));
    for (uint32_t i = 0; is_ready && i < checker->calls.count; i++) {
        const struct stem_group *call = &checker->calls.items[i];
        if (checker_covers(checker, call->blame.link) &&
            !check_second_load(checker, call, originals) &&
            !check_duplicate_call(checker, call, originals))
            check_dead_call(&search, i);
    }
    if (search.steps > LIMIT_CHECK_STEPS)
        report_warning(checker->reporter, NULL, CODE_LIMIT,
                       "the search for dead rules stopped at the limit of %d steps",
                       LIMIT_CHECK_STEPS);
    free(search.rivals.items);
}
