/* Repeats a rule's tests at one origin. Flags are never cleared, so the rule saw a flag if its
 * first setter is an earlier rule, or the same rule at a hex that it visited earlier. */
#include "match/verdict.h"

const char *reason_name(enum reason reason)
{
    static const char *const names[REASON_COUNT] = {
        "applied",      "flag-taken", "image-missing", "probability",
        "flag-missing", "position",   "terrain",
    };
    return names[reason];
}

const struct claim *claim_before(const struct record *record, struct attempt attempt,
                                 struct hex hex, uint32_t flag)
{
    const struct claim *claim = record_find(record, hex, flag);
    if (!claim || claim->tile == NONE)
        return claim;
    const struct rule_tile *setter = &record->match->set->tiles.items[claim->tile];
    struct attempt claimant = {setter->rule, hex_unshift(hex, setter->offset)};
    return match_compare_attempts(record->match, claimant, attempt) < 0 ? claim : NULL;
}

/* Fills the verdict if a flag of this use stands in the way. */
static bool fails_on_flags(const struct record *record, struct attempt attempt, enum flag_use use,
                           struct verdict *verdict)
{
    const struct ruleset *set = record->match->set;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[attempt.rule].tiles) {
        FOR_EACH_IN (flag, set->numbers, tile->flags[use]) {
            struct hex hex = hex_shift(attempt.origin, tile->offset);
            if ((claim_before(record, attempt, hex, *flag) != NULL) == (use == FLAG_HAS))
                continue;
            const struct claim *claim = record_find(record, hex, *flag);
            *verdict = (struct verdict){use == FLAG_HAS ? REASON_FLAG_MISSING : REASON_FLAG_TAKEN,
                                        (uint32_t)(tile - set->tiles.items), hex, *flag,
                                        claim ? claim_rule(set, claim) : NONE};
            return true;
        }
    }
    return false;
}

static bool is_visited(const struct match *match, struct attempt attempt)
{
    uint32_t pivot = match->outcomes[attempt.rule].pivot;
    return pivot == NONE ||
           grid_lists(match->grid,
                      hex_shift(attempt.origin, match->set->tiles.items[pivot].offset));
}

struct verdict verdict_where_fitting(const struct record *record, struct attempt attempt)
{
    const struct rule *rule = &record->match->set->rules.items[attempt.rule];
    struct verdict verdict = {REASON_APPLIED, NONE, attempt.origin, NONE, NONE};
    if (!rule_allows_position(rule, attempt.origin) || !is_visited(record->match, attempt))
        verdict.reason = REASON_POSITION;
    else if (fails_on_flags(record, attempt, FLAG_HAS, &verdict))
        return verdict;
    else if (rule_is_dropped(rule))
        verdict.reason = REASON_IMAGE_MISSING;
    else if (!fails_on_flags(record, attempt, FLAG_NO, &verdict) &&
             !rule_wins_chance(rule, attempt.origin))
        verdict.reason = REASON_PROBABILITY;
    return verdict;
}

struct verdict verdict_of(const struct record *record, struct attempt attempt)
{
    const struct ruleset *set = record->match->set;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[attempt.rule].tiles) {
        struct hex hex = hex_shift(attempt.origin, tile->offset);
        if (!tile_fits(record->match, tile, hex))
            return (struct verdict){REASON_TERRAIN, (uint32_t)(tile - set->tiles.items), hex, NONE,
                                    NONE};
    }
    return verdict_where_fitting(record, attempt);
}
