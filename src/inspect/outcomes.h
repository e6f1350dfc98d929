/* Tries every rule on one hex, and folds what came of it into one outcome for each call and cause.
 */
#ifndef TERRAC_INSPECT_OUTCOMES_H
#define TERRAC_INSPECT_OUTCOMES_H

#include "inspect/explain.h"
#include "inspect/rule_shape.h"

/* An outcome, while it is being weighed against the others of its call. */
struct trial {
    struct outcome outcome;
    const struct rule_tile *tile; /* that lies on the hex */
    uint32_t winning_call;
    uint32_t distance; /* the least of a fold stands for it */
    int rank;          /* in the list */
};

struct judge {
    const struct ruleset *set;
    const struct record *record;
    struct flag_shape *shapes;
    ARRAY(uint32_t) subjects; /* the tiles by which a rule concerns a hex */
    bool *list_fits;          /* the hex, by type list */
    ARRAY(struct trial) trials;
};

/* Both fail only when memory runs out. Release the judge after a failure too. */
bool judge_init(struct judge *judge, const struct ruleset *set, const struct record *record);
/* Fills `won` and `lost`. The record must cover all that a rule on the hex can reach. */
bool judge_hex(struct judge *judge, struct question question, struct explanation *explanation);
void judge_release(struct judge *judge);

#endif
