/* Which rules fit a corner between three terrains. Flags are left out: where one is taken, the rule
 * that took it holds the corner. */
#ifndef TERRAC_INSPECT_CHECK_CORNER_TABLE_H
#define TERRAC_INSPECT_CHECK_CORNER_TABLE_H

#include "inspect/check/looks/looks.h"
#include "inspect/corners.h"

/* A rule about one corner, which is either live or lacks a piece that is named after a corner. */
struct corner_rule {
    uint32_t rule;
    struct corner_tiles at;
    uint32_t family; /* of the corner flags that it claims on all three hexes, or NONE */
};

/* A zeroed one is empty. */
struct corner_table {
    struct looks *looks;
    ARRAY(struct corner_rule) rules; /* in matching order */
    size_t words;                    /* of a set of rules, as bits */
    uint64_t *live, *by_corner[2];
    struct names terrains;
    ARRAY(uint64_t *) fitting; /* by terrain: the rules that take it on each of the three hexes */
};

void corner_table_init(struct corner_table *table, struct looks *looks);
void corner_table_release(struct corner_table *table);

/* A terrain's number in the table. NONE past LIMIT_CHECK_WALLS of them, or without memory. */
uint32_t corner_table_add(struct corner_table *table, struct terrain terrain);

/* The first rule that fits terrains with those numbers, clockwise, or NULL. It must claim that
 * `family` of flags, unless that is NONE. */
const struct corner_rule *corner_table_find(const struct corner_table *table, enum corner corner,
                                            const uint32_t terrains[CORNER_HEXES], uint32_t family,
                                            bool must_be_live);

static inline bool corner_rule_is_live(const struct corner_table *table,
                                       const struct corner_rule *rule)
{
    return !rule_is_dropped(&table->looks->set->rules.items[rule->rule]);
}

static inline const struct stem_group *corner_rule_call(const struct corner_table *table,
                                                        const struct corner_rule *rule)
{
    const struct checker *checker = table->looks->checker;
    return &checker->calls.items[checker->call_of_rule[rule->rule]];
}

/* corner_sets.c. `outside` is the number of open ground in the table. */
void check_corner_sets(struct corner_table *table, uint32_t outside);

#endif
