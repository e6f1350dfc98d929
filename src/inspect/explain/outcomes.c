/* Each rule is laid over the hex, once for each tile that has a condition, and the match's record
 * gives the verdict: that is a trial. One call makes dozens of rules, and nearly all lose at any
 * hex, to a wider rule of the call, or for lack of an image that a narrower one makes up for. Such
 * losses are by design, and are dropped. The other trials are folded into one outcome for each
 * call, cause and winner, and then ranked, with the user's rules first. */
#include "inspect/explain/outcomes.h"

static bool add_subject(struct judge *judge, const struct rule_tile *tile)
{
    const struct ruleset *set = judge->set;
    const struct rule_tile *witness = tile;
    FOR_EACH_IN (other, set->tiles, set->rules.items[tile->rule].tiles) {
        if (other->type_list != tile->type_list && tile_has_conditions(set, other)) {
            witness = other;
            break;
        }
    }
    return ARRAY_PUSH(&judge->subjects,
                      (struct subject){(uint32_t)(tile - set->tiles.items), tile->rule,
                                       tile->type_list, witness->type_list, tile->offset,
                                       witness->offset});
}

static bool add_subjects(struct judge *judge, uint32_t rule)
{
    const struct ruleset *set = judge->set;
    size_t before = judge->subjects.count;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
        if (tile_has_conditions(set, tile) && !add_subject(judge, tile))
            return false;
    return judge->subjects.count > before || add_subject(judge, rule_main_tile(set, rule));
}

bool judge_init(struct judge *judge, const struct match *match, const struct record *record)
{
    const struct ruleset *set = match->set;
    *judge = (struct judge){set, record, .shapes = flag_shapes_new(set),
                            .code_count = match->map->codes.count};
    judge->fits_by_code = calloc(judge->code_count, sizeof *judge->fits_by_code);
    bool fits = judge->shapes && judge->fits_by_code;
    for (uint32_t rule = 0; fits && rule < set->rules.count; rule++)
        fits = add_subjects(judge, rule);
    return fits;
}

void judge_release(struct judge *judge)
{
    free(judge->shapes);
    free(judge->subjects.items);
    for (size_t code = 0; judge->fits_by_code && code < judge->code_count; code++)
        free(judge->fits_by_code[code]);
    free(judge->fits_by_code);
    free(judge->trials.items);
    *judge = (struct judge){0};
}

static unsigned edge_of_flag(const struct judge *judge, uint32_t flag)
{
    return judge->shapes[flag].kind == FLAG_OF_EDGE ? 1U << judge->shapes[flag].dir : 0;
}

static unsigned edges_of_tile(const struct judge *judge, const struct rule_tile *tile)
{
    unsigned edges = 0;
    for (enum flag_use use = FLAG_SET; use <= FLAG_NO; use++)
        FOR_EACH_IN (flag, judge->set->numbers, tile->flags[use])
            edges |= edge_of_flag(judge, *flag);
    return edges;
}

static uint32_t call_of_claim(const struct ruleset *set, const struct claim *claim)
{
    return claim->tile == NONE ? NONE : rule_call(set, claim_rule(set, claim));
}

/* The edge of `hex` that a flag on `holder` stands for, as a bit; or 0. */
static unsigned shared_edge(const struct judge *judge, struct hex hex, struct hex holder,
                            uint32_t flag)
{
    const struct flag_shape *shape = &judge->shapes[flag];
    if (hex_equals(hex, holder))
        return edge_of_flag(judge, flag);
    return shape->kind == FLAG_OF_EDGE && hex_equals(hex_neighbor(holder, shape->dir), hex)
               ? 1U << hex_dir_opposite(shape->dir)
               : 0;
}

/* Of the flags that blocked the rule, prefers one on an edge that was asked about, then one on the
 * hex itself, then one on any of its edges. */
static void choose_blocker(const struct judge *judge, struct trial *trial, struct hex hex,
                           unsigned asked_edges)
{
    const struct ruleset *set = judge->set;
    struct outcome *outcome = &trial->outcome;
    int best_merit = -1;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[outcome->attempt.rule].tiles) {
        struct hex holder = hex_shift(outcome->attempt.origin, tile->offset);
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_NO]) {
            const struct claim *claim =
                claim_before(judge->record, outcome->attempt, holder, *flag);
            if (!claim)
                continue;
            uint32_t call = call_of_claim(set, claim);
            unsigned edge = shared_edge(judge, hex, holder, *flag);
            outcome->is_by_design |= claim->tile != NONE && call == outcome->call;
            int merit = 4 * ((edge & asked_edges) != 0) + 2 * (tile == trial->tile) + (edge != 0);
            if (merit <= best_merit)
                continue;
            best_merit = merit;
            trial->winning_call = call;
            outcome->edges = edge ? edge : edges_of_tile(judge, trial->tile);
            outcome->verdict =
                (struct verdict){REASON_FLAG_TAKEN, (uint32_t)(tile - set->tiles.items), holder,
                                 *flag, claim_rule(set, claim)};
        }
    }
}

static struct trial trial_of(const struct judge *judge, const struct rule_tile *tile,
                             struct attempt attempt, struct verdict verdict)
{
    const struct ruleset *set = judge->set;
    bool is_of_frame = verdict.reason == REASON_FLAG_MISSING && verdict.flag == FLAG_BORDER &&
                       !rule_is_users(set, attempt.rule);
    return (struct trial){{attempt, verdict, rule_call(set, attempt.rule),
                           edges_of_tile(judge, tile), .is_of_frame = is_of_frame},
                          tile,
                          NONE,
                          2 * rule_width(set, attempt.rule) +
                              (tile != rule_main_tile(set, attempt.rule)),
                          0};
}

/* Keeps a trial of a chosen rule whose terrain does not fit, if the hex could be its main one. */
static bool try_misfit(struct judge *judge, const struct rule_tile *tile, struct hex hex)
{
    enum { DISTANCE_PER_MISFIT = 1 << 16 };
    const struct ruleset *set = judge->set;
    if (tile->type_list != rule_main_tile(set, tile->rule)->type_list)
        return true;
    struct attempt attempt = {tile->rule, hex_unshift(hex, tile->offset)};
    struct trial trial = trial_of(judge, tile, attempt, verdict_of(judge->record, attempt));
    FOR_EACH_IN (other, set->tiles, set->rules.items[tile->rule].tiles)
        if (!tile_fits(judge->record->match, other, hex_shift(attempt.origin, other->offset)))
            trial.distance += DISTANCE_PER_MISFIT;
    if (!judge->list_fits[tile->type_list]) {
        trial.outcome.verdict.tile = (uint32_t)(tile - set->tiles.items);
        trial.outcome.verdict.hex = hex;
    }
    return ARRAY_PUSH(&judge->trials, trial);
}

static bool try_tile(struct judge *judge, const struct rule_tile *tile, struct hex hex,
                     struct question question)
{
    struct attempt attempt = {tile->rule, hex_unshift(hex, tile->offset)};
    struct verdict verdict = verdict_of(judge->record, attempt);
    if (verdict.reason == REASON_TERRAIN)
        return !question.chosen || try_misfit(judge, tile, hex);
    struct trial trial = trial_of(judge, tile, attempt, verdict);
    if (verdict.reason == REASON_FLAG_TAKEN)
        choose_blocker(judge, &trial, hex, question.edges);
    return ARRAY_PUSH(&judge->trials, trial);
}

/* By type list. NULL off the map, and when memory runs out. */
static const bool *lists_fitting(struct judge *judge, struct hex hex)
{
    const struct map *map = judge->record->match->map;
    if (!map_contains(map, hex))
        return NULL;
    bool **fits = &judge->fits_by_code[map->cells[map_index(map, hex)]];
    if (*fits)
        return *fits;
    *fits = calloc(judge->set->type_lists.count + 1, sizeof **fits);
    for (uint32_t list = 0; *fits && list < judge->set->type_lists.count; list++)
        (*fits)[list] = type_list_fits(judge->set, list, map_get(map, hex));
    return *fits;
}

/* Tests the terrain of two tiles only. Most rules fail here, and need no verdict. */
static bool may_fit(struct judge *judge, const struct subject *subject, struct hex hex)
{
    if (!judge->list_fits[subject->type_list])
        return false;
    const bool *fits =
        lists_fitting(judge, hex_shift(hex_unshift(hex, subject->offset), subject->other_offset));
    return !fits || fits[subject->other_list];
}

static bool try_rules(struct judge *judge, struct hex hex, struct question question)
{
    judge->list_fits = lists_fitting(judge, hex);
    if (!judge->list_fits)
        return false;
    judge->trials.count = 0;
    for (size_t i = 0; i < judge->subjects.count; i++) {
        const struct subject *subject = &judge->subjects.items[i];
        const struct rule_tile *tile = &judge->set->tiles.items[subject->tile];
        if (!(question.chosen ? question.chosen[subject->rule] : may_fit(judge, subject, hex)) ||
            (question.edges && !(question.edges & edges_of_tile(judge, tile))))
            continue;
        if (!try_tile(judge, tile, hex, question))
            return false;
    }
    return true;
}

/* Whether an earlier trial of the call, which came nearer to applying, sets or tests the flag. With
 * NONE, whether there is such a trial at all. */
static bool nearer_trial_wants(const struct judge *judge, const struct trial *first,
                               const struct trial *trial, uint32_t flag)
{
    for (const struct trial *other = first;
         other->outcome.verdict.reason < trial->outcome.verdict.reason; other++)
        if (flag == NONE || tile_has_flag(judge->set, other->tile, FLAG_SET, flag) ||
            tile_has_flag(judge->set, other->tile, FLAG_NO, flag))
            return true;
    return false;
}

/* `first` starts the trials of the same call, which are in the order of their reasons. */
static bool is_made_up_for(const struct judge *judge, const struct trial *first,
                           const struct trial *trial)
{
    enum reason reason = trial->outcome.verdict.reason;
    if (reason > REASON_IMAGE_MISSING || !trial->tile->flags[FLAG_NO].count)
        return nearer_trial_wants(judge, first, trial, NONE);
    FOR_EACH_IN (flag, judge->set->numbers, trial->tile->flags[FLAG_NO])
        if (!nearer_trial_wants(judge, first, trial, *flag))
            return false;
    return true;
}

static int compare_folds(const struct trial *a, const struct trial *b)
{
    if (a->outcome.call != b->outcome.call)
        return order_of(a->outcome.call, b->outcome.call);
    if (a->outcome.verdict.reason != b->outcome.verdict.reason)
        return order_of(a->outcome.verdict.reason, b->outcome.verdict.reason);
    return order_of(a->winning_call, b->winning_call);
}

static int compare_within_calls(const void *left, const void *right)
{
    const struct trial *a = left;
    const struct trial *b = right;
    int order = compare_folds(a, b);
    if (order)
        return order;
    return a->distance != b->distance ? order_of(a->distance, b->distance)
                                      : order_of(a->tile - b->tile, 0);
}

static void mark_by_design(struct judge *judge)
{
    const struct trial *first = judge->trials.items;
    for (size_t i = 0; i < judge->trials.count; i++) {
        struct trial *trial = &judge->trials.items[i];
        if (trial->outcome.call != first->outcome.call)
            first = trial;
        trial->outcome.is_by_design |= is_made_up_for(judge, first, trial);
    }
}

/* A call that the user asked about gets one outcome, even if all its losses are by design. */
static bool is_worth_telling(const struct trial *trial, bool call_is_told, struct question question)
{
    if (trial->outcome.verdict.reason == REASON_TERRAIN)
        return !call_is_told;
    return question.is_unfolded || !trial->outcome.is_by_design ||
           (question.chosen && !call_is_told);
}

static void fold_trials(struct judge *judge, struct question question)
{
    struct trial *trials = judge->trials.items;
    size_t kept = 0;
    for (size_t i = 0; i < judge->trials.count; i++) {
        struct trial *last = kept ? &trials[kept - 1] : NULL;
        if (!is_worth_telling(&trials[i], last && last->outcome.call == trials[i].outcome.call,
                              question))
            continue;
        if (question.is_unfolded || !last || compare_folds(last, &trials[i]) != 0) {
            trials[kept++] = trials[i];
            continue;
        }

        if (trials[i].distance / 2 == last->distance / 2 ||
            last->outcome.verdict.reason == REASON_APPLIED)
            last->outcome.edges |= trials[i].outcome.edges;
    }
    judge->trials.count = kept;
}

static int rank_of(const struct ruleset *set, const struct outcome *outcome)
{
    enum reason reason = outcome->verdict.reason;
    bool is_beaten_by_user =
        reason == REASON_FLAG_TAKEN && rule_is_users(set, outcome->verdict.winner);
    int concern = rule_is_users(set, outcome->attempt.rule) ? 0 : is_beaten_by_user ? 1 : 2;
    return (concern * REASON_COUNT + (int)reason) * 2 + !outcome->edges;
}

static int compare_ranks(const void *left, const void *right)
{
    const struct trial *a = left;
    const struct trial *b = right;
    if (a->rank != b->rank)
        return order_of(a->rank, b->rank);
    return a->tile->rule != b->tile->rule ? order_of(a->tile->rule, b->tile->rule)
                                          : order_of(a->tile - b->tile, 0);
}

bool judge_hex(struct judge *judge, struct question question, struct explanation *explanation)
{
    if (!try_rules(judge, explanation->hex, question))
        return false;
    struct trial *trials = judge->trials.items;
    array_sort(trials, judge->trials.count, sizeof *trials, compare_within_calls);
    mark_by_design(judge);
    fold_trials(judge, question);
    for (size_t i = 0; i < judge->trials.count; i++)
        trials[i].rank = rank_of(judge->set, &trials[i].outcome);
    array_sort(trials, judge->trials.count, sizeof *trials, compare_ranks);
    explanation->won.count = explanation->lost.count = explanation->frame_losses.count = 0;
    bool hides_frame = !question.chosen && !question.edges && !question.is_unfolded;
    for (size_t i = 0; i < judge->trials.count; i++) {
        struct outcome outcome = trials[i].outcome;
        outcomes *list = outcome.verdict.reason == REASON_APPLIED ? &explanation->won
                         : outcome.is_of_frame && hides_frame     ? &explanation->frame_losses
                                                                  : &explanation->lost;
        if (!ARRAY_PUSH(list, outcome))
            return false;
    }
    return true;
}
