/* The inner loops over pixels. Each has a plain C form, which the others are tested against. */
#ifndef TERRAC_IMAGE_KERNELS_H
#define TERRAC_IMAGE_KERNELS_H

#include <stddef.h>
#include <stdint.h>

struct kernels {
    const char *name;
    /* The game's blend of `over` onto `under`, alpha included. Touches `count` pixels only. */
    void (*blend)(uint32_t *under, const uint32_t *over, size_t count);
    /* Adds to the colour of each pixel whose alpha is not 0, clamped. */
    void (*shift_colour)(uint32_t *pixels, size_t count, int red, int green, int blue);
    /* From the first pixel whose alpha is not 0 to just past the last; both 0 if there is none. */
    void (*find_visible)(const uint32_t *pixels, size_t count, size_t *start, size_t *end);
    /* The least and the greatest alpha; 255 and 0 if `count` is 0. */
    void (*alpha_range)(const uint32_t *pixels, size_t count, unsigned *least, unsigned *most);
};

extern const struct kernels plain_kernels;

/* The best for this processor, or the plain ones if TERRAC_SIMD is "off". */
const struct kernels *kernels_select(void);

#endif
