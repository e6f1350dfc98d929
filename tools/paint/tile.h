/* Patterns that join across hexes. A pattern hangs on the nodes of a square grid. A node near the
 * rim takes its seed from its place in the hex lattice, so every hex agrees on it; one further in
 * takes the variation's seed. */
#ifndef PAINT_TILE_H
#define PAINT_TILE_H

#include <stdbool.h>

#include "maths.h"

enum { HEX_PX = 72, HEX_HALF_PX = 36, HEX_COLUMN_PX = 54 };

/* A point of one variation of a tile, in pixels from the middle of the hex. */
struct spot {
    double x, y;
    uint32_t variation_seed;
};

/* The nearest of some scattered points. */
struct cell {
    double x, y;   /* from that point to the spot */
    double margin; /* roughly the distance to the next cell */
    uint32_t seed;
};

struct spot spot_of_pixel(int column, int row, uint32_t variation_seed);
struct spot spot_moved(struct spot spot, double x, double y);
bool hex_has_pixel(int column, int row);

/* `pattern` tells patterns apart. A spacing must divide 54 across and 36 down. */
double tile_noise(struct spot spot, int pattern, int spacing_x, int spacing_y);
struct cell tile_cell(struct spot spot, int pattern, int spacing_x, int spacing_y);

/* Short brush strokes, each of its own tone, that cover the tile. The result is the tone, from -1
 * to 1. */
double tile_strokes(struct spot spot, int pattern, double turns, double length_px);

#endif
