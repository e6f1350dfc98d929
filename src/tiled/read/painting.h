/* What a Tiled map's layers paint, in Tiled's own coordinates, and the map that it amounts to. */
#ifndef TERRAC_TILED_READ_PAINTING_H
#define TERRAC_TILED_READ_PAINTING_H

#include "map/map.h"
#include "tiled/read/grid.h"

/* A layer or a chunk. */
struct painted_block {
    struct rect area;
    struct pixel_point offset; /* of its layer, with those of the groups around it */
    unsigned line;
    uint16_t *strokes; /* row by row; 0 for none */
};

struct painted_start {
    const char *name;
    struct pixel_point middle; /* with the offset of its layer */
    unsigned line;
};

/* Set the first two fields, and zero the rest. */
struct painting {
    const char *file;
    const struct reporter *reporter;
    struct tiled_grid grid;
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
