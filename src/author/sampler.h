/* A map that shows each terrain of the user's own among its likely neighbours. */
#ifndef TERRAC_AUTHOR_SAMPLER_H
#define TERRAC_AUTHOR_SAMPLER_H

#include "map/map.h"
#include "rules/ruleset.h"

/* `*map` is NULL if the user has no terrain to show. The caller frees it. */
bool sampler_map(const struct ruleset *set, struct map **map, const struct reporter *reporter);

#endif
