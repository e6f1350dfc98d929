/* The inner loops over pixels. Each has a plain C form, which the others are tested against. */
#ifndef TERRAC_IMAGE_KERNELS_H
#define TERRAC_IMAGE_KERNELS_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum png_filter { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH, FILTER_COUNT };

/* Undoes one PNG filter on a row of RGBA. `row` may overlap `filtered` if it starts no later. */
typedef void unfilterer(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                        size_t count);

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
    /* For kernels_unfilter, which has the plain form for those that are NULL. */
    unfilterer *unfilter[FILTER_COUNT];
    /* Writes `channels` (3 or 4) bytes a pixel, each less the same byte of `reference`. `out` may
     * overlap the others if it starts 32 bytes or more before them. */
    void (*subtract)(uint8_t *out, const uint32_t *pixels, const uint32_t *reference, size_t count,
                     unsigned channels);
};

extern const struct kernels plain_kernels;

/* Each instruction set has a file, and the one that is named here defines kernels_vector. */
#if defined(__x86_64__) || defined(__i386__)
#define KERNELS_AVX2
#elif defined(__aarch64__)
#define KERNELS_NEON
#elif defined(__wasm_simd128__)
#define KERNELS_SIMD128
#else
#define KERNELS_ONLY_PLAIN
#endif

/* The kernels in this processor's vector instructions, or NULL if it lacks them. */
const struct kernels *kernels_vector(void);

/* What a PNG filter expects a byte to be, given its neighbours. */
static inline int filter_predict(enum png_filter filter, int left, int above, int corner)
{
    if (filter == FILTER_PAETH) {
        int from_left = abs(above - corner);
        int from_above = abs(left - corner);
        int from_corner = abs(left + above - 2 * corner);
        if (from_left <= from_above && from_left <= from_corner)
            return left;
        return from_above <= from_corner ? above : corner;
    }
    if (filter == FILTER_AVERAGE)
        return (left + above) / 2;
    if (filter == FILTER_UP)
        return above;
    return filter == FILTER_SUB ? left : 0;
}

void kernels_unfilter(const struct kernels *kernels, enum png_filter filter, uint32_t *row,
                      const uint8_t *filtered, const uint32_t *above, size_t count);

/* The best for this processor, or the plain ones if TERRAC_SIMD is "off". */
const struct kernels *kernels_select(void);

#endif
