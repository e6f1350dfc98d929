/* A map as one flat colour for each hex, with its villages and keeps marked. */
#ifndef TERRAC_RENDER_MINIMAP_H
#define TERRAC_RENDER_MINIMAP_H

#include "render/scene.h"

struct minimap_swatch {
    uint32_t colour;
    uint32_t roles; /* bits of `enum terrain_role` */
};

/* A zeroed one is empty. */
struct minimap {
    const struct map *map;
    struct minimap_swatch *swatches; /* beside the map's codes */
};

/* The scale at which a minimap is drawn unless the user names one. */
double minimap_usual_scale(const struct map *map);

/* The scene's map must outlive it. Release it after a failure too. */
bool minimap_init(struct minimap *minimap, const struct scene *scene,
                  const struct reporter *reporter);
void minimap_release(struct minimap *minimap);

struct sized_minimap {
    const struct minimap *minimap;
    int width, height; /* of the map's picture at some scale, whose layout it has */
};

/* `sized` must outlive the picture. */
struct picture minimap_picture(const struct sized_minimap *sized);

#endif
