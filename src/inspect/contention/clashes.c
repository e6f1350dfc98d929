/* For each rule that needs flags free, this finds every place where its terrain fits, and asks the
 * match's record who had set those flags by the rule's turn. If the rule failed only for that, and
 * to other calls, each such flag is a clash. One call has many rules that lose the same flag, so
 * the rules are taken call by call, and each claim remembers the last call that lost to it. */
#include "inspect/contention/clashes.h"

#include "inspect/rule_names.h"
#include "match/attempts.h"

struct contender {
    uint32_t call, width, rule;
};

/* A flag in the way of one attempt. */
struct blocker {
    struct hex hex;
    const struct claim *claim;
};

struct search {
    const struct record *record;
    const struct ruleset *set;
    clash_visitor *visit;
    void *context;
    struct flag_shape *shapes;
    uint32_t *call_of_rule;
    uint32_t *last_loser; /* by claim: that call plus two, since NONE is a call and 0 is none yet */
    ARRAY(struct contender) contenders;
    ARRAY(struct blocker) blockers;
    ARRAY(const struct rule_tile *) testers; /* of the rule in hand, with its main tile first */
    struct attempt_finder finder;
};

/* Within a call, the rule that needs the fewest flags comes first, and so is the example. */
static int compare_contenders(const void *left, const void *right)
{
    const struct contender *a = left;
    const struct contender *b = right;
    if (a->call != b->call)
        return order_of(a->call, b->call);
    return a->width != b->width ? order_of(a->width, b->width) : order_of(a->rule, b->rule);
}

static bool list_contenders(struct search *search, const bool *losers)
{
    const struct ruleset *set = search->set;
    for (uint32_t rule = 0; rule < set->rules.count; rule++) {
        if (search->record->match->outcomes[rule].pivot == NONE)
            continue;
        struct contender contender = {rule_call(set, rule), rule_width(set, rule), rule};
        search->call_of_rule[rule] = contender.call;
        if (contender.width && (!losers || losers[rule]) &&
            !ARRAY_PUSH(&search->contenders, contender))
            return false;
    }
    array_sort(search->contenders.items, search->contenders.count, sizeof(struct contender),
               compare_contenders);
    return true;
}

/* Adds the tile's blockers that its call has not lost to yet. False if the attempt is blocked by
 * its own call, or by a flag that the hex had from the start. */
static bool add_blockers(struct search *search, struct attempt attempt,
                         const struct rule_tile *tile)
{
    const struct ruleset *set = search->set;
    uint32_t call = search->call_of_rule[attempt.rule];
    struct hex hex = hex_shift(attempt.origin, tile->offset);
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_NO]) {
        if (!match_has_flag(search->record->match, hex, *flag))
            continue;
        const struct claim *claim = claim_before(search->record, attempt, hex, *flag);
        if (!claim)
            continue;
        if (claim->tile == NONE || search->call_of_rule[claim_rule(set, claim)] == call)
            return false;
        if (search->last_loser[claim - search->record->claims.items] != call + 2)
            search->blockers.items[search->blockers.count++] = (struct blocker){hex, claim};
    }
    return true;
}

static bool tell(struct search *search, uint32_t loser, struct blocker blocker)
{
    const struct record *record = search->record;
    uint32_t flag = blocker.claim->flag;
    uint32_t winner = claim_rule(search->set, blocker.claim);
    struct clash clash = {blocker.hex,
                          flag,
                          &search->shapes[flag],
                          winner,
                          loser,
                          .winning_call = search->call_of_rule[winner],
                          .losing_call = search->call_of_rule[loser],
                          .is_meant = rule_leaves_to_chance(search->set, winner)};
    uint32_t *last_loser = &search->last_loser[blocker.claim - record->claims.items];
    if (*last_loser == clash.losing_call + 2)
        return true;
    *last_loser = clash.losing_call + 2;
    const struct claim *twin =
        clash.shape->kind == FLAG_OF_EDGE
            ? record_find(record, hex_neighbor(clash.hex, clash.shape->dir), clash.shape->opposite)
            : NULL;
    if (twin && search->call_of_rule[claim_rule(search->set, twin)] == clash.winning_call)
        search->last_loser[twin - record->claims.items] = clash.losing_call + 2;
    return search->visit(search->context, &clash);
}

static bool weigh_attempt(struct search *search, struct attempt attempt)
{
    const struct rule *rule = &search->set->rules.items[attempt.rule];
    search->blockers.count = 0;
    if (!rule_allows_position(rule, attempt.origin) || !rule_wins_chance(rule, attempt.origin))
        return true;
    for (size_t i = 0; i < search->testers.count; i++)
        if (!add_blockers(search, attempt, search->testers.items[i]))
            return true;
    if (!search->blockers.count ||
        verdict_where_fitting(search->record, attempt).reason != REASON_FLAG_TAKEN)
        return true;
    for (size_t i = 0; i < search->blockers.count; i++)
        if (!tell(search, attempt.rule, search->blockers.items[i]))
            return false;
    return true;
}

static bool list_testers(struct search *search, uint32_t rule)
{
    const struct rule_tile *main_tile = rule_main_tile(search->set, rule);
    search->testers.count = 0;
    bool fits = ARRAY_PUSH(&search->testers, main_tile);
    FOR_EACH_IN (tile, search->set->tiles, search->set->rules.items[rule].tiles)
        if (tile != main_tile && tile->flags[FLAG_NO].count)
            fits = fits && ARRAY_PUSH(&search->testers, tile);
    return fits;
}

static bool weigh_rule(struct search *search, struct contender contender)
{
    search->blockers.count = 0;
    if (!attempts_find(&search->finder, contender.rule) ||
        !ARRAY_RESERVE(&search->blockers, contender.width) || !list_testers(search, contender.rule))
        return false;
    for (size_t i = 0; i < search->finder.origins.count; i++)
        if (!weigh_attempt(search,
                           (struct attempt){contender.rule, search->finder.origins.items[i]}))
            return false;
    return true;
}

bool clashes_visit(const struct record *record, const bool *losers, clash_visitor *visit,
                   void *context)
{
    const struct ruleset *set = record->match->set;
    struct search search = {record, set, visit, context, .shapes = flag_shapes_new(set)};
    search.call_of_rule = calloc(set->rules.count + 1, sizeof *search.call_of_rule);
    search.last_loser = calloc(record->claims.count + 1, sizeof *search.last_loser);
    bool fits = search.shapes && search.call_of_rule && search.last_loser &&
                list_contenders(&search, losers) &&
                attempt_finder_init(&search.finder, record->match);
    for (size_t i = 0; fits && i < search.contenders.count; i++)
        fits = weigh_rule(&search, search.contenders.items[i]);
    attempt_finder_release(&search.finder);
    free(search.shapes);
    free(search.call_of_rule);
    free(search.last_loser);
    free(search.contenders.items);
    free(search.blockers.items);
    free(search.testers.items);
    return fits;
}
