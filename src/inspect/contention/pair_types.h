/* The terrain codes that stand for a rule set's types when there is no map. */
#ifndef TERRAC_INSPECT_CONTENTION_PAIR_TYPES_H
#define TERRAC_INSPECT_CONTENTION_PAIR_TYPES_H

#include "inspect/contention/contention.h"

enum { LIMIT_PAIRED_TYPES = 1500 };

typedef ARRAY(struct terrain) terrain_array;

/* Every [terrain_type], and every known code that the filter or the user's rules spell out. An
 * overlay stands on Gg, or else on the first base. A family such as G* that has no member gets one.
 * Bare codes come first. */
bool pair_types_find(terrain_array *types, const struct ruleset *set,
                     const struct contest_filter *filter, const struct reporter *reporter);

#endif
