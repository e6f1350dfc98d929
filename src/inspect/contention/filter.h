/* Which contests the user asked about. */
#ifndef TERRAC_INSPECT_CONTENTION_FILTER_H
#define TERRAC_INSPECT_CONTENTION_FILTER_H

#include "inspect/contention/clashes.h"

/* As the user typed it. A NULL text takes all. */
struct contest_query {
    const char *flag_glob; /* or a family's name */
    const char *place;     /* of the winner or the loser, as for choose_rules */
    /* Lists as in type=. One must fit either side of the edge, and two must fit a side each. */
    const char *terrains[2];
    bool splits_families; /* on a map, each flag gets a contest of its own */
    bool shows_all;    /* if not, text is kept to about one screen, and no loss to chance counts */
    bool takes_hidden; /* without a map, types with hidden=yes are paired too */
};

/* A query, looked up in a rule set. A zeroed one lets all through. */
struct contest_filter {
    struct contest_query query;
    bool *flags, *rules; /* by flag and by rule, or NULL for all */
    ARRAY(struct terrain_pattern) patterns[2];
};

/* Fails if the query names what the rules lack. Release the filter after a failure too. */
bool filter_init(struct contest_filter *filter, const struct ruleset *set,
                 struct contest_query query, const struct reporter *reporter);
void filter_release(struct contest_filter *filter);

/* Whether `a` fits the first list and `b` the second. */
bool filter_takes_in_order(const struct contest_filter *filter, struct terrain a, struct terrain b);
/* By flag and rules only. */
bool filter_takes_clash(const struct contest_filter *filter, const struct clash *clash);

#endif
