/* Finds all the origins at which a rule's terrain fits, whatever came of it there. */
#ifndef TERRAC_MATCH_ATTEMPTS_H
#define TERRAC_MATCH_ATTEMPTS_H

#include "match/type_boards.h"
#include "match/verdict.h"

struct attempt_finder {
    const struct match *match;
    struct type_boards types;
    probe_array probes;        /* of the current rule */
    ARRAY(struct hex) origins; /* the last answer */
};

/* Both fail only when memory runs out. Release the finder after a failure too. */
bool attempt_finder_init(struct attempt_finder *finder, const struct match *match);
/* Leaves out origins where a flag that the rule needs is never set. Dropped rules have some too. */
bool attempts_find(struct attempt_finder *finder, uint32_t rule);
void attempt_finder_release(struct attempt_finder *finder);

#endif
