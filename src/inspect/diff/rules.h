/* Compares the rules that can apply in two rule sets, by what they do and not by where they are
 * written. */
#ifndef TERRAC_INSPECT_DIFF_RULES_H
#define TERRAC_INSPECT_DIFF_RULES_H

#include "rules/ruleset.h"

enum rule_change_kind { RULE_REMOVED, RULE_ADDED, RULE_MOVED, RULE_CHANGE_KINDS };

struct rule_change {
    uint32_t old_rule, new_rule; /* one is NONE unless it moved */
    text_id missing_file; /* of the new set, if a removed rule names an image that it lacks */
};

struct rules_diff {
    const struct ruleset *old_set, *new_set;
    /* In matching order. As few rules as can be count as moved. */
    ARRAY(struct rule_change) changes[RULE_CHANGE_KINDS];
    bool types_differ, times_differ, colours_differ, releases_differ;
};

/* A hash of what a rule does, which must not be a dropped one. `known` is the function's memory
 * between calls: a zeroed item for each of the set's choices. */
uint64_t rule_digest(const struct ruleset *set, const struct rule *rule, uint64_t *known);

/* Release `diff` after a failure too. */
bool rules_diff_find(struct rules_diff *diff, const struct ruleset *old_set,
                     const struct ruleset *new_set, const struct reporter *reporter);
bool rules_diff_is_empty(const struct rules_diff *diff);
void rules_diff_release(struct rules_diff *diff);

#endif
