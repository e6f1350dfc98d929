#ifndef TERRAC_SCENARIO_TERRAIN_NAME_H
#define TERRAC_SCENARIO_TERRAIN_NAME_H

#include "rules/ruleset.h"

/* The plain names of its layers, as in "Grassland, Pine forest"; empty if they have none. NULL when
 * memory runs out. */
const char *terrain_name(struct arena *arena, const struct ruleset *set, struct terrain terrain);

#endif
