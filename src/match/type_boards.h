/* Which hexes of a map fit each type list. All is worked out when first asked for. */
#ifndef TERRAC_MATCH_TYPE_BOARDS_H
#define TERRAC_MATCH_TYPE_BOARDS_H

#include "match/board.h"
#include "match/plan.h"

/* A code that the grid holds. */
struct grid_code {
    struct terrain terrain;
    uint16_t number; /* in the map */
    struct hex_count hexes;
    struct span bits; /* its hexes, in `bits_by_code`; empty if it has a board */
    uint64_t *board;  /* a common code has one */
};

struct type_boards {
    const struct ruleset *set;
    const struct map *map;
    struct grid grid;
    struct grid_code *codes; /* in the order of visiting */
    size_t code_count;
    uint16_t *rank_of_number; /* from a map's code number to its place in `codes` */
    uint32_t *bits_by_code;
    /* Lists that fit the same codes of this map share a fitting. */
    uint32_t *fitting_of_list; /* plus one; 0 until it is known */
    struct hex_count *count_of_list;
    struct names fit_masks;           /* by fitting: a byte for each code, 1 if it fits */
    ARRAY(uint64_t *) fitting_boards; /* NULL until one is needed */
    char *mask;
    struct arena arena;
};

/* All three fail only when memory runs out. Release `boards` after a failure too. */
bool type_boards_init(struct type_boards *boards, const struct ruleset *set, const struct map *map,
                      struct grid grid);
/* Chooses the rule's pivot, and fills `probes` with the tests of its other tiles' terrain. The
 * pivot is NONE if some tile fits no hex. */
bool type_boards_probe(struct type_boards *boards, const struct rule *rule, uint32_t *pivot,
                       probe_array *probes);
/* The list must be one of a rule that has been probed, and has a pivot. */
uint64_t *type_boards_board(struct type_boards *boards, uint32_t list);
void type_boards_release(struct type_boards *boards);

/* The place of a hex's code in the order of visiting. */
static inline uint16_t type_boards_rank(const struct type_boards *boards, struct hex hex)
{
    const struct map *map = boards->map;
    return boards->rank_of_number[map_contains(map, hex) ? map->cells[map_index(map, hex)]
                                                         : map->codes.count];
}

#endif
