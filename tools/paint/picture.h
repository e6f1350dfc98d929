/* Colours, and pictures in memory. */
#ifndef PAINT_PICTURE_H
#define PAINT_PICTURE_H

#include <stddef.h>

#include "maths.h"

/* Each from 0 to 1. Alpha is straight. */
struct color {
    double red, green, blue, alpha;
};

/* Three shades of one material, as 0xRRGGBB. */
struct ramp {
    uint32_t dark, middle, light;
};

struct picture {
    int width, height;
    struct color *pixels;
};

static inline struct color color_of(uint32_t rgb, double alpha)
{
    return (struct color){(rgb >> 16U) / 255.0, (rgb >> 8U & 255U) / 255.0, (rgb & 255U) / 255.0,
                          alpha};
}

static inline struct color color_mix(struct color from, struct color to, double share)
{
    return (struct color){mix(from.red, to.red, share), mix(from.green, to.green, share),
                          mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}

static inline struct color color_scaled(struct color color, double brightness)
{
    return (struct color){color.red * brightness, color.green * brightness, color.blue * brightness,
                          color.alpha};
}

static inline struct color color_faded(struct color color, double opacity)
{
    color.alpha *= opacity;
    return color;
}

static inline struct color *picture_at(const struct picture *picture, int x, int y)
{
    return &picture->pixels[y * picture->width + x];
}

/* `tone` is -1 for the dark shade, 0 for the middle one and 1 for the light one. */
struct color ramp_at(struct ramp ramp, double tone);
struct color color_over(struct color top, struct color bottom);

/* Zeroed memory. The program ends if there is none. */
void *allocate(int count, size_t size);

/* A clear picture. easel_finish() frees it. */
struct picture picture_new(int width, int height);

#endif
