/* Finds the tiles that surely set a flag on some terrain, without a visit to all that set it. Most
 * tiles name their terrain outright, and are filed under each base or overlay that they name. */
#ifndef TERRAC_INSPECT_CHECK_RIVALS_H
#define TERRAC_INSPECT_CHECK_RIVALS_H

#include "rules/ruleset.h"

struct rival {
    uint32_t flag;
    struct terrain layer; /* one base, one overlay, or neither for a tile with wildcards */
    const struct rule_tile *tile;
};

/* Sorted by flag, by layer, and then in matching order. */
typedef ARRAY(struct rival) rival_index;

struct rival_range {
    const struct rival *first, *end;
};

/* Leaves out the rules that are dropped or left to chance. False when memory runs out. */
bool rivals_collect(rival_index *index, const struct ruleset *set);
/* Those filed under exactly this flag and layer. */
struct rival_range rivals_find(const rival_index *index, uint32_t flag, struct terrain layer);

#endif
