/* What the [terrain_type] tags say of a hex's code. */
#ifndef TERRAC_RULES_TERRAIN_TYPES_H
#define TERRAC_RULES_TERRAIN_TYPES_H

#include "rules/ruleset.h"

/* Either is NULL where there is no such layer, or no type for it. A type whose code has both
 * layers, such as Mm^Xm, is the base. */
struct terrain_types {
    const struct terrain_type *base, *overlay;
};

/* The first type with just this code, and failing that the first family that has it; or NULL. */
const struct terrain_type *terrain_type_find(const struct ruleset *set, struct terrain terrain);
struct terrain_types terrain_types_of(const struct ruleset *set, struct terrain terrain);

/* Its bits of `enum terrain_role`. */
uint32_t terrain_roles(const struct ruleset *set, struct terrain terrain);
/* The same by the game's habit of naming, for rules that do not tell: ^V*, and K* or ^K*. */
uint32_t terrain_roles_by_code(struct terrain terrain);

/* The share of a unit's height that is under water there, from 0 to 1. */
double terrain_depth(const struct ruleset *set, struct terrain terrain);

#endif
