/* Red, green and blue in one word, 21 bits each, so that one multiplication weighs all three. */
#ifndef TERRAC_RENDER_SCALE_LANES_H
#define TERRAC_RENDER_SCALE_LANES_H

#include <stdint.h>

enum { LANE_BITS = 21 };

/* 1 in each lane. */
#define LANES_ONE (1 | UINT64_C(1) << LANE_BITS | UINT64_C(1) << 2 * LANE_BITS)

static inline uint64_t lanes_of(uint32_t pixel)
{
    uint64_t wide = pixel;
    return (wide & 0xFF) | (wide & 0xFF00) << (LANE_BITS - 8) |
           (wide & 0xFF0000) << (2 * LANE_BITS - 16);
}

/* Divides each lane by 2 to the power of `bits`, to the nearest. */
static inline uint64_t lanes_shift(uint64_t lanes, unsigned bits)
{
    return (lanes + (LANES_ONE << (bits - 1))) >> bits &
           LANES_ONE * ((UINT64_C(1) << (LANE_BITS - bits)) - 1);
}

/* No lane may pass 255. The pixel is opaque. */
static inline uint32_t lanes_to_pixel(uint64_t lanes)
{
    return (uint32_t)((lanes & 0xFF) | (lanes >> (LANE_BITS - 8) & 0xFF00) |
                      (lanes >> (2 * LANE_BITS - 16) & 0xFF0000) | 0xFF000000);
}

/* The opaque average of `count` pixels that were added up. */
static inline uint32_t lanes_average(uint64_t sum, unsigned count)
{
    uint32_t pixel = 0xFF000000;
    for (unsigned channel = 0; channel < 3; channel++, sum >>= LANE_BITS)
        pixel |= (((uint32_t)sum & ((1U << LANE_BITS) - 1)) + count / 2) / count << 8 * channel;
    return pixel;
}

#endif
