/* The hexes of a picture that move, and the moments at which they do. */
#ifndef TERRAC_RENDER_EXPORT_TIMELINE_H
#define TERRAC_RENDER_EXPORT_TIMELINE_H

#include "render/framing.h"
#include "render/motion.h"

struct moving_hex {
    struct hex hex;
    struct rect reach; /* in the framed picture */
    uint64_t loop_ms, first_change_ms, next_change_ms;
    bool has_changed; /* in the last step */
};

struct timeline {
    struct scene scene; /* at the current moment */
    uint64_t start_ms;
    ARRAY(struct moving_hex) hexes;
    shown_images scratch;
};

/* Starts at the moment of the framed scene, which is animated. Release it after a failure too. */
bool timeline_init(struct timeline *timeline, const struct framed_scene *framed,
                   const struct reporter *reporter);
void timeline_release(struct timeline *timeline);

/* NEVER_MS if nothing moves. */
uint64_t timeline_next_change_ms(const struct timeline *timeline);
/* Moves on to a later moment. */
bool timeline_step(struct timeline *timeline, uint64_t at_ms, const struct reporter *reporter);
void timeline_rewind(struct timeline *timeline);

/* After how long the whole picture repeats: 1 if nothing moves; NEVER_MS if too long to count. */
uint64_t timeline_loop_ms(const struct timeline *timeline);
/* A length up to `longest_ms` after which many of the hexes repeat; 1 if none does. This sorts the
 * hexes. */
uint64_t timeline_common_loop_ms(struct timeline *timeline, uint64_t longest_ms);

#endif
