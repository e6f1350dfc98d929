/* A rule set whose rules can be changed, to see what a map would look like then. All else is
 * borrowed from the original, so rules and tiles keep their numbers. It is only for matching. */
#ifndef TERRAC_INSPECT_DRAFT_H
#define TERRAC_INSPECT_DRAFT_H

#include "rules/ruleset.h"

struct draft_set {
    struct ruleset set;
};

/* False when memory runs out. Release the draft after a failure too. */
static inline bool draft_init(struct draft_set *draft, const struct ruleset *set)
{
    draft->set = *set;
    draft->set.rules.items = calloc(set->rules.count + 1, sizeof(struct rule));
    for (size_t i = 0; draft->set.rules.items && i < set->rules.count; i++)
        draft->set.rules.items[i] = set->rules.items[i];
    return draft->set.rules.items != NULL;
}

/* The matcher passes over it. */
static inline void draft_drop(struct draft_set *draft, uint32_t rule)
{
    draft->set.rules.items[rule].dropped_by = 0;
}

static inline void draft_release(struct draft_set *draft)
{
    free(draft->set.rules.items);
}

#endif
