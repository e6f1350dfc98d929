#include "author/cut/lattice.h"

#include <stdlib.h>

struct pixel_offset lattice_step(int dir)
{
    struct hex to = hex_neighbor((struct hex){0}, (enum hex_dir)(dir % HEX_DIR_COUNT));
    return (struct pixel_offset){hex_left_px(to) - hex_left_px((struct hex){0}),
                                 hex_top_px(to) - hex_top_px((struct hex){0})};
}

int distance_to_hex(int x, int y)
{
    /* In half pixels, from the middle. A slanted edge is where 2 across + down is 144. */
    int across = abs(2 * x + 1 - HEX_SIZE_PX);
    int down = abs(2 * y + 1 - HEX_SIZE_PX);
    enum { ROOT_OF_FIVE_THOUSANDTHS = 2236 };
    return int_max((down - HEX_SIZE_PX) * SUBPIXELS / 2, (2 * across + down - 2 * HEX_SIZE_PX) *
                                                             SUBPIXELS * 500 /
                                                             ROOT_OF_FIVE_THOUSANDTHS);
}

uint32_t scramble(uint32_t seed, uint32_t index)
{
    uint64_t bits = ((uint64_t)seed << 32 | index) + 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)(bits >> 32);
}

int lattice_noise(uint32_t seed, int x, int y, int spacing_px)
{
    int left = floor_div(x, spacing_px) * spacing_px;
    int top = floor_div(y, spacing_px) * spacing_px;
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int node_x = left + corner % 2 * spacing_px;
        int node_y = top + corner / 2 * spacing_px;
        uint32_t bits = scramble(seed, (uint32_t)lattice_cell(node_x, node_y));
        sum += ((int)(bits % (2 * FULL_SHARE + 1)) - FULL_SHARE) *
               ease_between(spacing_px, 0, abs(x - node_x)) *
               ease_between(spacing_px, 0, abs(y - node_y));
    }
    return sum / (FULL_SHARE * FULL_SHARE);
}

int ease_between(int from, int to, int value)
{
    int share = int_clamp((value - from) * FULL_SHARE / (to - from), 0, FULL_SHARE);
    return share * share * (3 * FULL_SHARE - 2 * share) / (FULL_SHARE * FULL_SHARE);
}

int pixel_brightness(uint32_t pixel)
{
    return (int)(2 * pixel_channel(pixel, CHANNEL_RED) + 5 * pixel_channel(pixel, CHANNEL_GREEN) +
                 pixel_channel(pixel, CHANNEL_BLUE)) /
           8;
}

int pixel_difference(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++) {
        int step = (int)pixel_channel(a, channel) - (int)pixel_channel(b, channel);
        sum += step * step;
    }
    return sum;
}
