/* A match's log, sorted by hex: for each hex, some of the tiles that landed on it, in the order of
 * their arrival. */
#ifndef TERRAC_MATCH_HEX_LISTS_H
#define TERRAC_MATCH_HEX_LISTS_H

#include "base/rect.h"
#include "rules/ruleset.h"

struct match;

/* A zeroed one has no hexes. */
struct hex_lists {
    struct rect area; /* in hexes */
    /* By cell: where its list lies in `tiles`. Until the lists are edited, each ends where the next
     * starts, and `end` is `first` + 1. */
    uint32_t *first, *end;
    ARRAY(uint32_t) tiles;
};

typedef bool tile_test(const struct ruleset *set, const struct rule_tile *tile);

/* Lists the tiles of the match's log that pass `is_listed`. Release `lists` after a failure too. */
bool hex_lists_init(struct hex_lists *lists, const struct match *match, struct rect area,
                    tile_test *is_listed, const struct reporter *reporter);
void hex_lists_release(struct hex_lists *lists);

static inline bool tile_draws(const struct ruleset *set, const struct rule_tile *tile)
{
    (void)set;
    return tile->images.count && !tile->no_draw;
}

static inline bool tile_sets(const struct ruleset *set, const struct rule_tile *tile,
                             uint32_t wanted)
{
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET])
        if (*flag == wanted)
            return true;
    return false;
}

/* Cells number the hexes of an area column by column, which is how rules visit them. */
static inline size_t area_cell(struct rect area, struct hex hex)
{
    return (size_t)(hex.x - area.x) * (size_t)area.height + (size_t)(hex.y - area.y);
}

static inline struct hex area_hex(struct rect area, size_t cell)
{
    return (struct hex){area.x + (int)(cell / (size_t)area.height),
                        area.y + (int)(cell % (size_t)area.height)};
}

static inline size_t area_cell_count(struct rect area)
{
    return (size_t)area.width * (size_t)area.height;
}

/* The hex's part of `tiles`. The hex must be in the area. */
static inline struct span hex_lists_at(const struct hex_lists *lists, struct hex hex)
{
    size_t cell = area_cell(lists->area, hex);
    return (struct span){lists->first[cell], lists->end[cell] - lists->first[cell]};
}

#endif
