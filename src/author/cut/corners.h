/* The pieces of walls and castles, which the game draws where three hexes meet. */
#ifndef TERRAC_AUTHOR_CUT_CORNERS_H
#define TERRAC_AUTHOR_CUT_CORNERS_H

#include "author/cut/lattice.h"
#include "inspect/corners.h"

/* The box around the three hexes, in either of the ways in which they can lie. */
enum { CORNER_WIDTH_PX = HEX_COLUMN_PX + HEX_SIZE_PX, CORNER_HEIGHT_PX = HEX_SIZE_PX * 5 / 2 };

/* One hex of the three is unlike the others, and the piece is named after its corner. */
struct wall_corner {
    enum corner which;
    bool is_concave; /* that hex is the open ground */
};

/* Where the three hexes meet, in the piece. */
struct pixel_offset corner_point(struct wall_corner corner);

/* A block of `tile`'s material. Sets every pixel of `image`, which is a piece's size. */
void corner_draw_wall(const struct ground_tile *tile, struct wall_corner corner,
                      struct bitmap *image);

#endif
