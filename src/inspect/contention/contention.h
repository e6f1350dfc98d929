/* Which calls lose which flags to which, over a whole map. */
#ifndef TERRAC_INSPECT_CONTENTION_H
#define TERRAC_INSPECT_CONTENTION_H

#include "inspect/contention/clashes.h"

/* All that one call lost to another in one family of flags, or in one flag. */
struct contest {
    uint32_t winner, loser, flag; /* the rules and the flag of the example */
    enum flag_kind kind;
    uint32_t count; /* of edges, corners or hexes; without a map, of pairs or types of terrain */
    struct hex example;
    struct terrain terrains[2]; /* of the example, and across its edge */
    int concern;                /* 2 if the loser is the user's, 1 if only the winner is, else 0 */
};

struct terrain_filter {
    const char *text; /* as in type=; NULL takes all */
    ARRAY(struct terrain_pattern) patterns;
};

/* A zeroed one lets all through. */
struct contest_filter {
    const bool *flags; /* by flag */
    const bool *rules; /* by rule: the winner or the loser */
    /* Type lists. One must fit either side of the edge, and two must fit a side each. */
    struct terrain_filter terrains[2];
    bool splits_families; /* on a map, each flag gets a contest of its own */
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

/* Whether `a` fits the first list and `b` the second. */
bool filter_takes_in_order(const struct contest_filter *filter, struct terrain a, struct terrain b);
/* By flag and rules only. */
bool filter_takes_clash(const struct contest_filter *filter, const struct clash *clash);

/* Counts the clash in its contest. NULL when memory runs out. A new contest has no terrains yet. */
struct contest *contention_count(struct contention *contention, const struct ruleset *set,
                                 const struct clash *clash);
/* Nothing can be counted after this. */
void contention_sort(struct contention *contention);

#endif
