/* The pixels of the map in view, kept in square blocks. Panning draws only the blocks that come in,
 * and an animation only those that move. Drawing stops when a frame's time is up, and the older
 * pixels, stretched if need be, stand in until the next. */
#ifndef TERRAC_VIEWER_MAP_LAYER_H
#define TERRAC_VIEWER_MAP_LAYER_H

#include "render/camera/camera.h"
#include "render/motion.h"
#include "workspace/live/view.h"

#define BACKDROP_COLOUR 0xFF1A1614U

/* A zeroed one is empty. */
struct map_layer {
    struct canvas canvas; /* whole blocks of the zoomed picture */
    uint32_t *spare_pixels;
    uint64_t *due_ms; /* by block: when to draw it again */
    double zoom;
};

void map_layer_release(struct map_layer *layer);
void map_layer_outdate(struct map_layer *layer);
void map_layer_outdate_hexes(struct map_layer *layer, const struct camera *camera,
                             const hex_list *hexes);

/* Follows the camera, and draws blocks that are due at `choice->at_ms`. */
bool map_layer_update(struct map_layer *layer, const struct camera *camera,
                      const struct edition *edition, const struct view_choice *choice,
                      const struct reporter *reporter);
/* 0 while some block still shows older pixels. */
uint64_t map_layer_due_ms(const struct map_layer *layer);

#endif
