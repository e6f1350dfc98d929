/* The pieces of walls and castles, which the game draws where three hexes meet. */
#ifndef TERRAC_AUTHOR_CUT_CORNERS_H
#define TERRAC_AUTHOR_CUT_CORNERS_H

#include "author/cut/lattice.h"
#include "inspect/corners.h"

/* The box around the three hexes, in either of the ways in which they can lie. */
enum { CORNER_WIDTH_PX = HEX_COLUMN_PX + HEX_SIZE_PX, CORNER_HEIGHT_PX = HEX_SIZE_PX * 5 / 2 };

enum corner_shape {
    SHAPE_CONVEX,  /* of the one walled hex */
    SHAPE_CONCAVE, /* of the one open hex */
    SHAPE_CW,      /* of a walled hex, after which come an open one and another castle */
    SHAPE_CCW,     /* the same, with those two swapped */
};

/* A piece is named after a corner of one of its hexes. */
struct wall_corner {
    enum corner which;
    enum corner_shape shape;
};

/* Where the three hexes meet, in the piece. */
struct pixel_offset corner_point(struct wall_corner corner);

/* A convex or concave block of `tile`'s material. Sets every pixel of `image`, which is a piece's
 * size. */
void corner_draw_wall(const struct ground_tile *tile, struct wall_corner corner,
                      struct bitmap *image);

#endif
