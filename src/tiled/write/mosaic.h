/* A scene's picture as Tiled holds one: a set of tiles, and a stack of them on each hex. */
#ifndef TERRAC_TILED_WRITE_MOSAIC_H
#define TERRAC_TILED_WRITE_MOSAIC_H

#include "render/scene.h"
#include "tiled/write/tile_images.h"

/* A tile is a list of frames. A still tile has one, with no duration, that shows `image`. In an
 * animated tile, each frame names the `still` tile that it shows, as Tiled requires. */
struct mosaic_frame {
    uint32_t image, still, duration_ms;
};

/* Set the first three fields, and zero the rest. */
struct mosaic {
    const struct scene *scene;
    struct tile_images *images;
    const struct reporter *reporter;
    struct names tiles;         /* each is the bytes of its frames */
    ARRAY(uint32_t) stacked;    /* tiles, hex after hex, each hex's from the top down */
    ARRAY(uint32_t) stack_ends; /* by map_index */
    uint32_t depth;             /* of the highest stack */
};

/* One opaque tile a hex. */
bool mosaic_build_flat(struct mosaic *mosaic, unsigned threads);
/* One tile for each piece that shows, with its animation. */
bool mosaic_build_layered(struct mosaic *mosaic);
void mosaic_release(struct mosaic *mosaic);

size_t mosaic_frame_count(const struct mosaic *mosaic, uint32_t tile);
struct mosaic_frame mosaic_frame(const struct mosaic *mosaic, uint32_t tile, size_t index);
/* Layer 0 is the bottom. Gives NONE if the stack on that hex has no such layer. */
uint32_t mosaic_tile_at(const struct mosaic *mosaic, size_t cell, uint32_t layer);

/* For the two builders. Equal tiles share a number. */
bool mosaic_number_tile(struct mosaic *mosaic, const struct mosaic_frame *frames, size_t count,
                        uint32_t *tile);
bool mosaic_number_still(struct mosaic *mosaic, struct tile_image *image, uint32_t *tile);
/* Puts a tile under those that the current hex has so far. */
bool mosaic_stack(struct mosaic *mosaic, uint32_t tile);
bool mosaic_end_hex(struct mosaic *mosaic);

#endif
