/* When a hex of an animated scene changes. */
#ifndef TERRAC_RENDER_MOTION_H
#define TERRAC_RENDER_MOTION_H

#include "render/scene.h"

#define NEVER_MS UINT64_MAX

struct hex_motion {
    /* The first moment after the scene's at which it shows another frame, or NEVER_MS. */
    uint64_t next_change_ms;
    /* After how long all its images are back where they were: 1 if none moves, and NEVER_MS if that
     * is too long to count. */
    uint64_t loop_ms;
    struct rect reach; /* what it can draw on, in the full picture */
};

/* `scratch` is the caller's, to keep between calls and to free. */
bool hex_motion_find(const struct scene *scene, struct hex hex, struct hex_motion *motion,
                     shown_images *scratch, const struct reporter *reporter);

/* The first change of any of these columns and rows. The search stops at one that comes by
 * `soon_ms`. After a failure, it is the first of those that were found. */
bool hexes_next_change(const struct scene *scene, struct rect hexes, uint64_t soon_ms,
                       uint64_t *next_ms, const struct reporter *reporter);

/* The loop of two loops together. */
uint64_t loops_join(uint64_t first_ms, uint64_t second_ms);

#endif
