/* Applies a rule set to a map. The result does not change, so any number of threads may read it. */
#ifndef TERRAC_MATCH_MATCH_H
#define TERRAC_MATCH_MATCH_H

#include "map/map.h"
#include "match/board.h"
#include "rules/ruleset.h"

/* The origin at which a rule applied. It may lie off the grid. */
struct application {
    int16_t x, y;
};

struct rule_outcome {
    struct span applications;
    /* The tile with the rarest terrain, whose hexes were visited in order of code, column and row.
     * NONE if the rule was dropped, or one of its tiles fits no hex. */
    uint32_t pivot;
};

struct match {
    const struct ruleset *set;
    const struct map *map;
    struct grid grid;
    /* Everything that applied, in the order in which it did. Flags are never cleared, so this log
     * also tells what any rule saw at its turn: explanations need no other record. */
    ARRAY(struct application) applications;
    struct rule_outcome *outcomes; /* by rule */
    uint64_t **flag_boards;        /* by flag; NULL for one that no hex has */
    /* The tiles that put images on each hex of the map, in the order of arrival. */
    uint32_t *first_placed; /* by map_index, with one more for the end */
    uint32_t *placed_tiles;
};

/* `set` and `map` must outlive the result, and the map must not change. */
struct match *match_run(const struct ruleset *set, const struct map *map,
                        const struct reporter *reporter);
void match_free(struct match *match);

static inline struct hex application_origin(struct application application)
{
    return (struct hex){application.x, application.y};
}

static inline bool match_has_flag(const struct match *match, struct hex hex, uint32_t flag)
{
    const uint64_t *board = match->flag_boards[flag];
    return board && grid_contains(match->grid, hex) && board_has(board, grid_bit(match->grid, hex));
}

/* The hex's part of `placed_tiles`. The hex must be on the map. */
static inline struct span match_placed(const struct match *match, struct hex hex)
{
    const uint32_t *first = match->first_placed + map_index(match->map, hex);
    return (struct span){first[0], first[1] - first[0]};
}

/* The game's noise, which decides a rule's chance at an origin and seeds its images. */
static inline uint32_t rule_noise(const struct rule *rule, struct hex origin)
{
    uint32_t a = ((uint32_t)origin.x - 1 + 92872973) ^ 918273;
    uint32_t b = ((uint32_t)origin.y - 1 + 1672517) ^ 128123;
    uint32_t c = (rule->hash + 127390) ^ 13923787;
    uint32_t mixed = a * b * c + a * b + b * c + a * c + a + b + c;
    return mixed * mixed;
}

/* Tests the rule's x=, y=, mod_x= and mod_y=. The game counts from the first hex inside the
 * border. */
static inline bool rule_allows_position(const struct rule *rule, struct hex origin)
{
    return (!rule->mod_x || (origin.x - 1) % rule->mod_x == 0) &&
           (!rule->mod_y || (origin.y - 1) % rule->mod_y == 0) &&
           (!rule->only_at.x || hex_equals(rule->only_at, origin));
}

/* The game's test is "at most", so a rule with a probability of 0 still wins now and then. */
static inline bool rule_wins_chance(const struct rule *rule, struct hex origin)
{
    return rule->probability == 100 ||
           rule_noise(rule, origin) % 100 <= (uint32_t)rule->probability;
}

#endif
