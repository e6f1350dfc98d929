/* Writes an endless loop, frame by frame and without loss, as APNG or WebP. */
#ifndef TERRAC_IMAGE_CODEC_ANIMATION_H
#define TERRAC_IMAGE_CODEC_ANIMATION_H

#include "image/picture.h"

struct animation_plan {
    int width, height;
    bool has_alpha; /* if not, the frames' alpha bytes mean nothing */
    unsigned frame_count;
    struct encoding encoding; /* FORMAT_PNG or FORMAT_WEBP */
};

struct animation;

/* `path`, which may be "-", and `reporter` must outlive the animation. NULL after an error. */
struct animation *animation_begin(const char *path, struct animation_plan plan,
                                  const struct reporter *reporter);

/* `whole` has the plan's size. Only `changed`, which may be empty, is stored; but the first frame
 * is always stored whole. */
bool animation_add_frame(struct animation *animation, const struct bitmap *whole,
                         struct rect changed, unsigned duration_ms);

/* Frees `animation`, which may be NULL. If `keep` is true and all the planned frames were added,
 * the file takes its place and the result is true. */
bool animation_finish(struct animation *animation, bool keep);

#endif
