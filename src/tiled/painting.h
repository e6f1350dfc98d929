/* What a TMX's layers paint, in Tiled's own coordinates, and the map that it amounts to. */
#ifndef TERRAC_TILED_PAINTING_H
#define TERRAC_TILED_PAINTING_H

#include "image/bitmap.h"
#include "map/map.h"

struct tmx_grid {
    struct rect cells; /* empty in an infinite map */
    int tile_width_px, tile_height_px, side_px;
    int low_parity;    /* of the columns that sit lower */
    size_t most_cells; /* that the layers can hold in all, whatever their roles */
};

/* A layer or a chunk. */
struct painted_block {
    struct rect area;
    unsigned line;
    uint16_t *strokes; /* row by row; 0 for none */
};

struct painted_start {
    const char *name;
    double x_px, y_px;
    unsigned line;
};

/* Set the first three fields, and zero the rest. */
struct painting {
    const char *file;
    const struct reporter *reporter;
    struct tmx_grid grid;
    ARRAY(struct painted_block) blocks; /* from the bottom up */
    ARRAY(struct painted_start) starts;
    struct names terrains; /* a stroke, which paints one cell, is a number here plus 1 */
    struct arena arena;
};

bool painting_stroke_of(struct painting *painting, struct terrain terrain, uint16_t *stroke);
/* There must be a block, with a stroke in it. */
struct map *painting_to_map(const struct painting *painting);
void painting_release(struct painting *painting);

#endif
