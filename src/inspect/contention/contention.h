/* Which calls lose which flags to which, over a whole map. */
#ifndef TERRAC_INSPECT_CONTENTION_H
#define TERRAC_INSPECT_CONTENTION_H

#include "inspect/contention/clashes.h"
#include "inspect/contention/filter.h"

/* All that one call lost to another in one family of flags, or in one flag. */
struct contest {
    uint32_t winner, loser, flag; /* the rules and the flag of the example */
    enum flag_kind kind;
    uint32_t count; /* of edges, corners or hexes; without a map, of pairs or types of terrain */
    struct hex example;
    struct terrain terrains[2]; /* of the example, and across its edge */
    int concern;                /* 2 if the loser is the user's, 1 if only the winner is, else 0 */
};

/* In a hex's marks, the bits below these are its contested edges, as 1 << dir. */
enum { CONTESTED_EDGES = 63, CONTESTED_HEX = 64 };

struct contention {
    ARRAY(struct contest) contests; /* the user's first, then edges before hexes, then by count */
    struct names keys;
    bool splits_families;
    uint8_t *marks;       /* by map_index; both hexes of an edge have it */
    uint8_t *users_marks; /* those of them in which a rule of the user's wins or loses */
};

/* `filter` may be NULL. Release `contention` after a failure too. */
bool contention_find(struct contention *contention, const struct match *match,
                     const struct contest_filter *filter, const struct reporter *reporter);
void contention_release(struct contention *contention);

/* Counts the clash in its contest. NULL when memory runs out. A new contest has no terrains yet. */
struct contest *contention_count(struct contention *contention, const struct ruleset *set,
                                 const struct clash *clash);
/* Nothing can be counted after this. */
void contention_sort(struct contention *contention);

#endif
