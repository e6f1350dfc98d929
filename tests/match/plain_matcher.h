/* The matcher as docs/tables.md words it: one hex at a time, in the game's inner coordinates, with
 * its own geometry and noise. */
#ifndef TERRAC_TESTS_PLAIN_MATCHER_H
#define TERRAC_TESTS_PLAIN_MATCHER_H

#include "map/map.h"
#include "rules/ruleset.h"

struct plain_image {
    uint32_t tile, seed;
};

struct plain_hex {
    struct terrain terrain;
    bool *flags;
    ARRAY(struct plain_image) images;
};

struct plain_grid {
    int width, height; /* inside the border */
    struct plain_hex *hexes;
};

struct plain_grid plain_match(const struct ruleset *set, const struct map *map);
/* NULL off the grid. */
struct plain_hex *plain_hex_at(const struct plain_grid *grid, int x, int y);
void plain_release(struct plain_grid *grid);

#endif
