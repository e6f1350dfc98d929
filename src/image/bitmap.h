/* Pixels in memory: the bytes R, G, B, A with straight alpha, so 0xAABBGGRR as a word. */
#ifndef TERRAC_IMAGE_BITMAP_H
#define TERRAC_IMAGE_BITMAP_H

#include "base/rect.h"
#include "base/report.h"

struct bitmap {
    int width, height;
    uint32_t *pixels; /* row by row, without padding */
};

/* Reports a size that is empty or past the limits on an image. `name` says whose size it is. */
bool bitmap_check_size(int64_t width, int64_t height, struct slice name, const struct origin *at,
                       const struct reporter *reporter);

/* The pixels are not cleared. Refuses a size past the limits on an image. */
bool bitmap_create(struct bitmap *bitmap, int width, int height, const struct origin *at,
                   const struct reporter *reporter);
void bitmap_release(struct bitmap *bitmap);

static inline size_t bitmap_area(const struct bitmap *bitmap)
{
    return (size_t)bitmap->width * (size_t)bitmap->height;
}

static inline uint32_t *bitmap_row(const struct bitmap *bitmap, int y)
{
    return bitmap->pixels + (size_t)y * (size_t)bitmap->width;
}

static inline uint32_t pixel_of(unsigned red, unsigned green, unsigned blue, unsigned alpha)
{
    return red | green << 8 | blue << 16 | alpha << 24;
}

static inline unsigned pixel_alpha(uint32_t pixel)
{
    return pixel >> 24;
}

enum channel { CHANNEL_RED, CHANNEL_GREEN, CHANNEL_BLUE, CHANNEL_ALPHA, CHANNEL_COUNT };

static inline unsigned pixel_channel(uint32_t pixel, unsigned channel)
{
    return pixel >> 8 * channel & 255;
}

static inline uint32_t pixel_with_alpha(uint32_t pixel, unsigned alpha)
{
    return (pixel & 0xFFFFFF) | alpha << 24;
}

#endif
