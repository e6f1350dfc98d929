/* The terrains that one can paint with. */
#ifndef TERRAC_VIEWER_PALETTE_H
#define TERRAC_VIEWER_PALETTE_H

#include "viewer/edition.h"

struct palette_entry {
    struct terrain terrain; /* an overlay has NO_LAYER as its base */
    bool is_drawn;
    struct bitmap thumbnail;
};

/* A zeroed one is empty. */
struct palette {
    ARRAY(struct palette_entry) entries;
};

/* The rules' types, the user's own first; where there are none, the map's codes. */
bool palette_fill(struct palette *palette, const struct edition *edition,
                  const struct reporter *reporter);
void palette_release(struct palette *palette);

/* Drawn when first asked for. Its width is 0 if it cannot be. */
const struct bitmap *palette_thumbnail(struct palette_entry *entry, struct tileset *tileset);

#endif
