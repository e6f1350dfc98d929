/* Contention without a map: who wins and who loses the edge between each two terrain types. */
#ifndef TERRAC_INSPECT_CONTENTION_PAIRS_H
#define TERRAC_INSPECT_CONTENTION_PAIRS_H

#include "inspect/contention/contention.h"

enum {
    LIMIT_PAIRED_TYPES = 1500,
    /* A larger rule would lie over many pairs at once, and cost its size on each. */
    LIMIT_PAIRED_RULE_TILES = 100,
};

typedef ARRAY(struct terrain) terrain_array;

/* Every [terrain_type], and every known code that the filter or the user's rules spell out. An
 * overlay stands on Gg, or else on the first base. A family such as G* that has no member gets one.
 * Bare codes come first. Hidden types are only counted, unless the filter takes or spells them. */
bool pair_types_find(terrain_array *types, size_t *hidden_count, const struct ruleset *set,
                     const struct contest_filter *filter, const struct reporter *reporter);

/* One call's part in one family of flags between two types. */
struct stake {
    uint32_t pair;
    uint32_t call, family;
    uint32_t rule, flag;
    uint32_t winner, winning_call; /* both NONE for an owner */
    bool is_on_second;             /* the flag is on the pair's second terrain */
};

typedef ARRAY(struct stake) stake_array;

struct terrain_pair {
    struct terrain terrains[2];   /* the first fits the filter's first list */
    struct span owners, shadowed; /* of `stakes`; only what the filter's flags and rules take */
    bool is_drawn;                /* by some owner, whatever the filter */
};

struct pairing {
    terrain_array types;
    size_t hidden_type_count; /* left out, as are these: */
    ARRAY(uint32_t) large_rules;
    ARRAY(struct terrain_pair) pairs; /* each type with itself too */
    stake_array stakes;
};

/* The contests go into `contention`, which starts zeroed and gets no marks or example hexes.
 * Release both after a failure too. */
bool pairing_find(struct pairing *pairing, struct contention *contention, const struct ruleset *set,
                  const struct contest_filter *filter, unsigned threads,
                  const struct reporter *reporter);
void pairing_release(struct pairing *pairing);

/* Two overlays on one ground need no transition. */
static inline bool pair_lacks_transition(const struct terrain_pair *pair)
{
    return !pair->is_drawn && pair->terrains[0].base != pair->terrains[1].base;
}

#endif
