/* Makes the sprite of an image path: from the cache if it is there, and else by decoding. Any
 * number of threads may use it at once. */
#ifndef TERRAC_RENDER_SPRITE_SOURCE_H
#define TERRAC_RENDER_SPRITE_SOURCE_H

#include "base/disk/shelf.h"
#include "image/loader.h"
#include "os/threads.h"
#include "render/piece.h"

/* Set the first four fields, and zero the rest. */
struct sprite_source {
    struct image_loader *loader;
    const struct kernels *kernels;
    os_mutex lock;
    bool may_open_shelf; /* it is opened for the first sprite, since many commands draw none */
    struct shelf *shelf;
};

/* Leaves the loader to its owner. */
void sprite_source_release(struct sprite_source *source);

/* For free(). `is_fitted` keeps the image's middle, in a hex's box. */
struct sprite *sprite_load(struct sprite_source *source, const char *path, bool is_fitted,
                           const struct origin *at, const struct reporter *reporter);

#endif
