/* The tiles that a person paints terrain with: one for each base and each overlay that the rules
 * know or the map uses, drawn by the rules and labelled with its code. */
#ifndef TERRAC_TILED_WRITE_PALETTE_H
#define TERRAC_TILED_WRITE_PALETTE_H

#include "render/scene.h"
#include "tiled/write/tile_images.h"

enum palette_side { PALETTE_BASES, PALETTE_OVERLAYS, PALETTE_SIDES };

struct palette_entry {
    struct terrain terrain;
    const char *name; /* may be empty */
    uint32_t image;
};

struct palette_list {
    ARRAY(struct palette_entry) entries;
    struct names terrains;
    uint32_t *by_map_code; /* the entry that each of the map's codes has here, or NONE */
};

/* A zeroed one is empty. */
struct palette {
    struct palette_list sides[PALETTE_SIDES];
};

bool palette_build(struct palette *palette, const struct scene *scene, struct tile_images *images,
                   const struct reporter *reporter);
void palette_release(struct palette *palette);

#endif
