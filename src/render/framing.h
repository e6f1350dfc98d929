/* What a picture shows of a scene: first it is scaled, then overlaid, then cropped. */
#ifndef TERRAC_RENDER_FRAMING_H
#define TERRAC_RENDER_FRAMING_H

#include "render/overlay.h"
#include "render/scaled.h"

struct framing {
    double scale;
    struct rect region; /* not empty, and inside the scaled picture */
    bool has_grid, has_coordinates;
};

/* All of a map, at a scale. */
struct rect framing_whole(const struct map *map, double scale);

/* The greatest scale, up to 1, at which a map's picture fits in a box. */
double framing_scale_to_fit(const struct map *map, int width, int height);

/* It owns nothing, and must stay where it is. */
struct framed_scene {
    struct scaled_scene scaled;
    struct overlaid_picture overlaid;
    struct rect region;
};

/* `framed` and `scene` must outlive the picture. */
struct picture framed_picture(struct framed_scene *framed, const struct scene *scene,
                              struct framing framing);

/* The pixels that can change when an area of the full picture does. There may be none. */
struct rect framed_reach(const struct framed_scene *framed, struct rect full_area);

/* The columns and rows of the map that the picture depends on. */
struct rect framed_hexes(const struct framed_scene *framed);

#endif
