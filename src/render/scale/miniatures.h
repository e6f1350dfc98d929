/* Pieces reduced by a whole factor, made when first drawn and kept. A cell is a square of that many
 * pixels a side. Each factor divides 18, so every hex lies on the cells in the same way. */
#ifndef TERRAC_RENDER_SCALE_MINIATURES_H
#define TERRAC_RENDER_SCALE_MINIATURES_H

#include "render/piece.h"

enum {
    LARGEST_REDUCTION = 18,
    MOST_BOX_CELLS = (HEX_SIZE_PX / 2 + 1) * (HEX_SIZE_PX / 2),
    COVERAGE_BITS = 10,
};

/* It serves all scenes, frames and scales of one `struct art`, and no other. Any number of threads
 * may use it at once. */
struct miniatures;

/* NULL when memory runs out. */
struct miniatures *miniatures_new(void);
void miniatures_free(struct miniatures *miniatures);

/* The cells that a hex's box touches. */
struct cell_box {
    int factor;
    int margin_px; /* from its left to the hex's */
    int width, height;
    uint16_t mask_px[MOST_BOX_CELLS];  /* how many of a cell's pixels the hex has */
    uint16_t coverage[MOST_BOX_CELLS]; /* the same, as a fraction of COVERAGE_BITS */
};

/* `factor` is 2, 3, 6, 9 or 18. */
const struct cell_box *miniatures_box(const struct miniatures *miniatures, int factor);

/* A run of the box's cells; the others are clear. Alpha is the share of the hex's part of a cell,
 * so an opaque piece is opaque at its rim too, and nothing shows between two hexes. */
struct miniature {
    const struct piece *piece;
    struct miniature *next;
    size_t first_cell, cell_count;
    uint32_t cells[];
};

/* The piece must not spill. NULL when memory runs out. */
const struct miniature *miniature_of(struct miniatures *miniatures, const struct piece *piece,
                                     int factor);

/* The art's background, which is not empty, reduced. NULL when memory runs out. */
const struct bitmap *miniatures_background(struct miniatures *miniatures,
                                           const struct bitmap *background, int factor);

#endif
