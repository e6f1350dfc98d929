/* What a picture shows of a scene: first it is scaled, then overlaid, then cropped. */
#ifndef TERRAC_RENDER_FRAMING_H
#define TERRAC_RENDER_FRAMING_H

#include "render/minimap.h"
#include "render/overlay.h"
#include "render/scale/scaled.h"

struct framing {
    double scale;
    struct rect region; /* not empty, and inside the scaled picture */
    bool has_grid, has_coordinates;
    const struct minimap *minimap; /* to show in place of the terrain; or NULL */
};

/* All of a map, at a scale. */
struct rect framing_whole(const struct map *map, double scale);

/* How a user asks for a smaller picture. A zeroed one asks for the full size. */
struct shrinking {
    double scale;              /* or 0 */
    int fit_width, fit_height; /* a box to fit in, or 0 */
};

/* For picture_check_size, where a user can ask for that. */
#define SHRINKING_REMEDY "--scale or --fit"

/* The scale, up to 1, for a picture whose full size is this. */
double shrinking_scale(struct shrinking shrinking, int width_px, int height_px);
/* The same, for a map's picture. */
double framing_scale(const struct map *map, struct shrinking shrinking);

struct framing_request {
    struct shrinking shrinking;
    struct rect region; /* empty for the whole picture */
    bool has_grid, has_coordinates;
    bool is_minimap; /* which has a scale of its own. The caller sets the framing's `minimap`. */
};

/* Refuses a region outside the picture, and warns of what cannot be quite as it was asked for. */
bool framing_choose(struct framing *framing, const struct framing_request *request,
                    const struct map *map, const struct origin *at,
                    const struct reporter *reporter);

/* It owns nothing, and must stay where it is. */
struct framed_scene {
    struct scaled_scene scaled;
    struct sized_minimap minimap;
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
