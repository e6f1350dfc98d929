/* The hex grid, the coordinates and the placeholders of unknown codes, over a map's picture. They
 * keep their size at any scale. */
#ifndef TERRAC_RENDER_OVERLAY_H
#define TERRAC_RENDER_OVERLAY_H

#include "image/draw.h"
#include "image/picture.h"
#include "map/map.h"

/* Where the edge on that side starts, going clockwise. It ends at the corner of `dir` + 1. */
struct point hex_corner_px(struct hex hex, enum hex_dir dir);

/* Which of a map's first `count` codes no type defines. A zeroed one has none. */
struct unknown_codes {
    const bool *flags;
    size_t count;
};

struct overlay {
    const struct map *map;
    bool has_grid; /* it is left out where overlay_grid_fits says no */
    /* Where there is no room for all, every 2nd, 5th, 10th... hex has them. */
    bool has_coordinates;
    struct unknown_codes unknown_codes;
};

/* `width` and `height` are those of the map's whole picture at the scale in use, which may be above
 * 1. The canvas's area is a part of that picture, and may reach beyond it. */
void overlay_draw(const struct overlay *overlay, int width, int height,
                  const struct canvas *canvas);

struct edge_pen {
    float thickness_px;
    uint32_t colour;
    bool (*draws)(const void *context, struct hex hex, enum hex_dir side); /* NULL for all edges */
    const void *context;
};

/* Draws edges of hexes on such a picture. The pen is asked once for each. */
void overlay_draw_edges(const struct map *map, int width, int height, const struct edge_pen *pen,
                        const struct canvas *canvas);

/* False where hexes are so small that the lines would hide them. */
bool overlay_grid_fits(const struct map *map, int height);

struct overlaid_picture {
    struct picture under; /* the whole map, at any scale */
    struct overlay overlay;
};

/* `overlaid` must outlive the picture. */
struct picture overlaid_picture(const struct overlaid_picture *overlaid);

#endif
