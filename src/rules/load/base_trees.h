/* Reads the WML of the game or the bundle, or takes a snapshot of that reading from the cache. */
#ifndef TERRAC_RULES_LOAD_BASE_TREES_H
#define TERRAC_RULES_LOAD_BASE_TREES_H

#include "rules/load/trees.h"

enum base_use {
    BASE_WHOLE,
    BASE_FOR_RULESET, /* may leave out the rules, which are likely to be cached as compiled */
    BASE_AFRESH,      /* whole, and not from the cache */
};

/* `trees->wml` has its symbols, and nothing else yet. */
bool base_trees_read(struct trees *trees, const struct layout *layout, enum base_use use,
                     const struct wml_reading *how);

#endif
