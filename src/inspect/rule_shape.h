/* What a rule is about. The matcher knows only tiles and flags; edges, and the hex that a rule
 * paints, are conventions that these functions read from them. */
#ifndef TERRAC_INSPECT_RULE_SHAPE_H
#define TERRAC_INSPECT_RULE_SHAPE_H

#include "rules/ruleset.h"

enum flag_kind {
    FLAG_OF_HEX,    /* "base" */
    FLAG_OF_EDGE,   /* "transition-ne" */
    FLAG_OF_CORNER, /* "wall-convex-n-ne", "wall-tr" */
};

struct flag_shape {
    enum flag_kind kind;
    enum hex_dir dir;  /* of an edge */
    uint32_t opposite; /* the flag for the same edge on the other hex, or NONE */
    uint32_t family;   /* the first flag whose name differs only in its directions */
};

/* The flag's name without its directions. */
struct slice flag_family_name(const struct ruleset *set, uint32_t flag);

/* One for each flag, for free(). NULL when memory runs out. */
struct flag_shape *flag_shapes_new(const struct ruleset *set);

static inline bool tile_has_flag(const struct ruleset *set, const struct rule_tile *tile,
                                 enum flag_use use, uint32_t flag)
{
    FOR_EACH_IN (other, set->numbers, tile->flags[use])
        if (*other == flag)
            return true;
    return false;
}

/* The tile that lies on `hex` when the rule's origin is on `origin`, or NULL. */
const struct rule_tile *rule_tile_at(const struct ruleset *set, uint32_t rule, struct hex origin,
                                     struct hex hex);
bool tile_takes_any_terrain(const struct ruleset *set, const struct rule_tile *tile);
/* False for a tile that is only there to take what overhangs it. */
bool tile_has_conditions(const struct ruleset *set, const struct rule_tile *tile);
/* Whether it sets the flag `base`, as ground does. */
bool tile_claims_base(const struct ruleset *set, const struct rule_tile *tile);
/* The tile in the middle of what the rule paints. */
const struct rule_tile *rule_main_tile(const struct ruleset *set, uint32_t rule);
/* A loss to such a rule is meant: it is how a rare image goes before a common one. */
static inline bool rule_leaves_to_chance(const struct ruleset *set, uint32_t rule)
{
    return set->rules.items[rule].probability < 100;
}

bool rule_draws(const struct ruleset *set, uint32_t rule);
/* How many flags it needs free: among the rules of one call, the narrowest is the last resort. */
uint32_t rule_width(const struct ruleset *set, uint32_t rule);

#endif
