/* Compares what two scenes show on a hex, without drawing it. */
#ifndef TERRAC_RENDER_COMPARER_H
#define TERRAC_RENDER_COMPARER_H

#include "render/scene.h"

enum { REMEMBERED_PAIRS = 4096 };

/* One thread's scratch space. A zeroed one is ready. */
struct comparer {
    shown_images before, now;
    /* Each rule set decodes its own pieces, so pairs that had equal pixels are remembered. The
     * newer piece's number picks the slot. */
    const struct piece *equal_pairs[REMEMBERED_PAIRS][2];
};

void comparer_release(struct comparer *comparer);

/* Sets `reach` to the part of the picture in which the hex's images can tell the two scenes apart.
 * It is 0 wide if they cannot. A hex that a map lacks has no images there. Scenes with the same art
 * must have the same look. */
bool hex_compare(struct comparer *comparer, const struct scene *before, const struct scene *now,
                 struct hex hex, struct rect *reach, const struct reporter *reporter);

#endif
