/* Transitions: a ground's fringe on the hex beside it. */
#ifndef TERRAC_AUTHOR_CUT_FRINGE_H
#define TERRAC_AUTHOR_CUT_FRINGE_H

#include "author/cut/lattice.h"

enum edge_style { EDGE_SOFT, EDGE_RAGGED, EDGE_HARD };
#define EDGE_STYLE_NAMES "soft|ragged|hard"

/* A wider one would reach a hex that does not touch the ground. */
enum { WIDEST_FRINGE_PX = 24 };

struct fringe {
    enum edge_style style;
    int width_px; /* 0 for what suits the style */
    uint32_t seed;
};

/* `count` edges of a hex, clockwise from `first`. */
struct edge_run {
    int first, count;
};

/* Sets every pixel of `image`, which is as large as a hex's box. */
void fringe_draw(const struct ground_tile *tile, struct fringe fringe, struct edge_run run,
                 struct bitmap *image);

#endif
