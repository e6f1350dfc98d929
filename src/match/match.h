/* Applies a rule set to a map. Any number of threads may read the result, which only an editor
 * changes. */
#ifndef TERRAC_MATCH_MATCH_H
#define TERRAC_MATCH_MATCH_H

#include "match/board.h"
#include "match/past.h"
#include "match/plan.h"

/* The origin at which a rule applied. It may lie off the grid. */
struct application {
    int16_t x, y;
};

struct rule_outcome {
    struct span applications; /* of the log; in an edited match, only the count holds */
    /* Its plan. NONE if the rule was dropped, or one of its tiles fits no hex. */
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
    struct hex_lists placed;       /* the tiles that put images on each hex of the map */
    /* An edited match has these in place of the log: for each hex of the grid, the tiles that set
     * flags on it, and those that are the first of their rules. */
    struct hex_lists marks;
    /* Set this in a copy of an edited match, to draw it as it was before the edit. */
    const struct past *past;
};

/* `set` and `map` must outlive the result, and only an editor may change the map. */
struct match *match_run(const struct ruleset *set, const struct map *map,
                        const struct reporter *reporter);
void match_free(struct match *match);

typedef void attempt_visitor(void *context, struct attempt attempt);

/* Visits, in no set order, all that applied of the rules for which `is_chosen` is true. */
void match_visit_applied(const struct match *match, const bool *is_chosen, attempt_visitor *visit,
                         void *context);

static inline size_t match_byte_limit(const struct map *map)
{
    return LIMIT_MATCH_BYTES + LIMIT_MATCH_BYTES_PER_HEX * map_hex_count(map);
}

static inline bool match_is_edited(const struct match *match)
{
    return match->marks.first != NULL;
}

static inline struct hex application_origin(struct application application)
{
    return (struct hex){application.x, application.y};
}

static inline bool match_has_flag(const struct match *match, struct hex hex, uint32_t flag)
{
    const uint64_t *board = match->flag_boards[flag];
    bool has_flag =
        board && grid_contains(match->grid, hex) && board_has(board, grid_bit(match->grid, hex));
    return has_flag != (match->past && past_has_flip(match->past, (struct flip){hex, flag}));
}

/* Whether the hex has the flag before any rule applies. */
static inline bool match_starts_with_flag(const struct match *match, struct hex hex, uint32_t flag)
{
    return flag <= FLAG_BORDER && grid_lists(match->grid, hex) &&
           flag == (map_is_inner(match->map, hex) ? FLAG_BOARD : FLAG_BORDER);
}

/* The hex's part of `placed.tiles`. The hex must be on the map. */
static inline struct span match_placed(const struct match *match, struct hex hex)
{
    return match->past ? past_placed(match->past, &match->placed, hex)
                       : hex_lists_at(&match->placed, hex);
}

/* A rule without a pivot applies nowhere, so any order will do for its attempts. */
static inline struct hex_offset match_pivot_offset(const struct match *match, uint32_t rule)
{
    uint32_t pivot = match->outcomes[rule].pivot;
    return pivot == NONE ? (struct hex_offset){0, 0} : match->set->tiles.items[pivot].offset;
}

static inline struct turn match_turn(const struct match *match, struct attempt attempt)
{
    struct hex hex = hex_shift(attempt.origin, match_pivot_offset(match, attempt.rule));
    return (struct turn){attempt.rule, map_get(match->map, hex), hex};
}

/* Negative if `a` is tried first. */
static inline int match_compare_attempts(const struct match *match, struct attempt a,
                                         struct attempt b)
{
    return a.rule != b.rule ? order_of(a.rule, b.rule)
                            : turn_compare(match_turn(match, a), match_turn(match, b));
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
