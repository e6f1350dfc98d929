/* Finds which calls applied on one hex, and which lost there and why. */
#ifndef TERRAC_INSPECT_EXPLAIN_OUTCOMES_H
#define TERRAC_INSPECT_EXPLAIN_OUTCOMES_H

#include "inspect/explain/explain.h"
#include "inspect/rule_shape.h"

/* An outcome, while it is being weighed against the others of its call. */
struct trial {
    struct outcome outcome;
    const struct rule_tile *tile; /* that lies on the hex */
    uint32_t winning_call;
    uint32_t distance; /* twice the width, plus 1 off the main tile; a fold shows its least */
    int rank;          /* in the list */
};

/* A tile to lay on the hex, with copies of what may_fit reads, which keep that loop fast. */
struct subject {
    uint32_t tile, rule, type_list;
    uint32_t other_list; /* of a second tile with other terrain; the same if there is none */
    struct hex_offset offset, other_offset;
};

struct judge {
    const struct ruleset *set;
    const struct record *record;

    struct flag_shape *shapes;
    ARRAY(struct subject) subjects;

    bool **fits_by_code; /* by the map's code, then by type list; each made when first needed */
    size_t code_count;
    const bool *list_fits; /* those of the hex */
    ARRAY(struct trial) trials;
};

/* Both fail only when memory runs out. Release the judge after a failure too. */
bool judge_init(struct judge *judge, const struct match *match, const struct record *record);
/* Fills `won` and `lost`. The record must cover all that a rule on the hex can reach. */
bool judge_hex(struct judge *judge, struct question question, struct explanation *explanation);
void judge_release(struct judge *judge);

#endif
