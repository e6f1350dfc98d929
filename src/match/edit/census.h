/* The terrain of a map that is being edited: which type lists each code fits, how many hexes fit
 * each list, and which hexes have each code. */
#ifndef TERRAC_MATCH_EDIT_CENSUS_H
#define TERRAC_MATCH_EDIT_CENSUS_H

#include "match/match.h"

/* A kind is a map's code number plus one, or this for the ring around the map. */
enum { RING_KIND = 0 };

/* The hexes of one kind form a chain, by their cells in the grid's area. NONE ends it. */
struct chain_link {
    uint32_t previous, next;
};

struct census {
    const struct ruleset *set;
    const struct map *map;
    struct grid grid;
    size_t row_words;
    ARRAY(uint64_t) fits;        /* a row for each kind, with a bit for each type list */
    ARRAY(uint32_t) first_cells; /* by kind */
    struct chain_link *links;    /* by cell */
    struct hex_count *count_of_list;
};

/* Both fail only when memory runs out. Release the census after a failure too. */
bool census_init(struct census *census, const struct match *match);
/* Takes in the codes that the map has numbered since. */
bool census_learn_codes(struct census *census);
void census_release(struct census *census);

/* Counts a hex of the map under another kind. */
void census_move(struct census *census, struct hex hex, uint32_t from, uint32_t to);

static inline uint32_t census_kind(const struct census *census, struct hex hex)
{
    const struct map *map = census->map;
    return map_contains(map, hex) ? map->cells[map_index(map, hex)] + 1U : RING_KIND;
}

static inline const uint64_t *census_row(const struct census *census, uint32_t kind)
{
    return census->fits.items + kind * census->row_words;
}

static inline bool census_fits(const struct census *census, uint32_t kind, uint32_t list)
{
    return board_has(census_row(census, kind), list);
}

#endif
