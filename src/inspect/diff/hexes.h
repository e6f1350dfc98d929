/* Compares two scenes hex by hex. It draws what may differ, so that their pixels decide. */
#ifndef TERRAC_INSPECT_DIFF_HEXES_H
#define TERRAC_INSPECT_DIFF_HEXES_H

#include "render/scene.h"

enum hex_change { CHANGED_PIXELS = 1, CHANGED_TERRAIN = 2, CHANGED_LABELS = 4 };

struct hexes_diff {
    const struct scene *old_scene, *new_scene;
    int width, height; /* enough for both maps; a hex that only one has changes its terrain */
    uint8_t *changes;  /* row by row, as bits of hex_change */
    size_t changed_count;
};

/* Release `diff` after a failure too. The scenes must outlive it. */
bool hexes_diff_find(struct hexes_diff *diff, const struct scene *old_scene,
                     const struct scene *new_scene, unsigned threads,
                     const struct reporter *reporter);
void hexes_diff_release(struct hexes_diff *diff);

/* 0 off both maps. */
static inline unsigned hexes_diff_at(const struct hexes_diff *diff, struct hex hex)
{
    bool inside = hex.x >= 0 && hex.y >= 0 && hex.x < diff->width && hex.y < diff->height;
    return inside ? diff->changes[(size_t)hex.y * (size_t)diff->width + (size_t)hex.x] : 0;
}

static inline bool pixels_differ(uint32_t a, uint32_t b)
{
    return pixel_with_alpha(a ^ b, 0) != 0;
}

#endif
