/* Finds each flag that one call wanted and another had taken. */
#ifndef TERRAC_INSPECT_CONTENTION_CLASHES_H
#define TERRAC_INSPECT_CONTENTION_CLASHES_H

#include "inspect/rule_shape.h"
#include "match/verdict.h"

struct clash {
    struct hex hex; /* of an edge's two, the one that the loser would have painted */
    uint32_t flag;
    const struct flag_shape *shape;
    uint32_t winner, loser; /* rules */
    uint32_t winning_call, losing_call;
    bool is_meant; /* the winner has a probability below 100 */
};

/* False when memory runs out. */
typedef bool clash_visitor(void *context, const struct clash *clash);

/* Visits each clash once for each losing call; an edge is one clash, though it has two flags. The
 * record must cover the whole grid. `losers` is by rule, or NULL for all. False without memory. */
bool clashes_visit(const struct record *record, const bool *losers, clash_visitor *visit,
                   void *context);

#endif
