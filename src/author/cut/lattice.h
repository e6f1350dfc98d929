/* Patterns that repeat from hex to hex. Positions are pixels from the top left of one hex's box,
 * and may lie outside it. All is in integers, so every machine cuts the same pixels. */
#ifndef TERRAC_AUTHOR_CUT_LATTICE_H
#define TERRAC_AUTHOR_CUT_LATTICE_H

#include "base/numbers.h"
#include "image/bitmap.h"
#include "map/hex.h"

enum {
    LATTICE_CELLS = HEX_COLUMN_PX * HEX_SIZE_PX, /* the pixels of one hex */
    SUBPIXELS = 16,                              /* the unit of distances */
    FULL_SHARE = 256,
    MOST_TILES = 11, /* the variations that NEW:BASE looks for */
};

/* By lattice_cell. */
struct ground_tile {
    uint32_t pixels[LATTICE_CELLS];
};

/* A ground's variations. They have one rim, so any two of them join. */
struct tile_set {
    struct ground_tile tiles[MOST_TILES];
    int count;
};

struct pixel_offset {
    int x, y;
};

/* Numbers the pixels of a hex. Pixels at the same place in different hexes share a number. */
static inline int lattice_cell(int x, int y)
{
    int column = floor_div(x, HEX_COLUMN_PX);
    y -= column * (HEX_SIZE_PX / 2);
    return (y - floor_div(y, HEX_SIZE_PX) * HEX_SIZE_PX) * HEX_COLUMN_PX + x -
           column * HEX_COLUMN_PX;
}

/* From a hex to its neighbour. `dir` may be past the sixth. */
struct pixel_offset lattice_step(int dir);
/* How far a pixel lies outside the hex's edges, in subpixels. It is negative in the hex's mask. */
int distance_to_hex(int x, int y);

uint32_t scramble(uint32_t seed, uint32_t index);
/* Smooth noise within FULL_SHARE either way, which is the same in every hex. The spacing must
 * divide 18. */
int lattice_noise(uint32_t seed, int x, int y, int spacing_px);

/* Rises smoothly from 0 at `from` to FULL_SHARE at `to`, whichever is the greater. */
int ease_between(int from, int to, int value);

/* From 0 to 255. */
int pixel_brightness(uint32_t pixel);
/* The sum of the squared differences of red, green and blue. */
int pixel_difference(uint32_t a, uint32_t b);

#endif
