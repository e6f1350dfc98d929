/* Which calls lose which flags to which, over a whole map. */
#ifndef TERRAC_INSPECT_CONTENTION_H
#define TERRAC_INSPECT_CONTENTION_H

#include "inspect/contention/clashes.h"
#include "inspect/contention/filter.h"

/* What a contest is to the user's rules, from the least to the most. */
enum concern { CONCERN_NONE, CONCERN_WON, CONCERN_LOST, CONCERN_COUNT };

/* All that one call lost to another in one family of flags, or in one flag. */
struct contest {
    uint32_t winner, loser, flag; /* the rules and the flag of the example */
    enum flag_kind kind;
    uint32_t count; /* of edges, corners or hexes; without a map, of pairs or types of terrain */
    struct hex example;
    struct terrain terrains[2]; /* of the example, and across its edge */
    enum concern concern;
    bool is_meant; /* as for a clash; the user's loser then counts as one of the base's */
};

/* In a hex's marks, the bits below these are its contested edges, as 1 << dir. */
enum { CONTESTED_EDGES = 63, CONTESTED_HEX = 64 };

struct contention {
    ARRAY(struct contest) contests; /* the user's first, then edges before hexes, then by count */
    struct names keys;
    bool splits_families;
    uint8_t *marks[CONCERN_COUNT]; /* by map_index; both hexes of an edge have it */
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
