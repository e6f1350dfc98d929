/* BL: a box blur along the rows, then along the columns, with colours weighted by alpha. */
#include "image/functions/functions.h"

enum { LARGEST_RADIUS_PX = 256 };

struct window {
    int colour_sums[CHANNEL_ALPHA];
    int alpha_sum, count;
};

/* `sign` is 1 for a pixel that enters the window, and -1 for one that leaves. */
static void window_change(struct window *window, uint32_t pixel, int sign)
{
    int weight = sign * (int)pixel_alpha(pixel);
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
        window->colour_sums[channel] += weight * (int)pixel_channel(pixel, channel);
    window->alpha_sum += weight;
    window->count += sign;
}

static uint32_t window_mean(const struct window *window)
{
    if (!window->alpha_sum || !window->count)
        return 0;
    uint32_t mean = pixel_of(0, 0, 0, (unsigned)(window->alpha_sum / window->count));
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
        mean |= (unsigned)(window->colour_sums[channel] / window->alpha_sum) << 8 * channel;
    return mean;
}

/* Each blurred row becomes a column, so two passes blur both ways and restore the shape. */
static void paint_blurred_across(const struct bitmap *out, const struct bitmap *source,
                                 const void *settings)
{
    int radius = *(const int *)settings;
    for (int y = 0; y < source->height; y++) {
        const uint32_t *row = bitmap_row(source, y);
        struct window window = {0};
        for (int x = 0; x < int_min(radius, source->width); x++)
            window_change(&window, row[x], 1);
        for (int x = 0; x < source->width; x++) {
            if (x + radius < source->width)
                window_change(&window, row[x + radius], 1);
            bitmap_row(out, x)[y] = window_mean(&window);
            if (x >= radius)
                window_change(&window, row[x - radius], -1);
        }
    }
}

bool function_blur(const struct call *call)
{
    int radius = int_clamp(argument_integer(call->written.arguments), 0, LARGEST_RADIUS_PX);
    const struct bitmap *image = &call->image->bitmap;
    for (int pass = 0; pass < 2; pass++)
        if (!call_replace(call, image->height, image->width, COST_HEAVY, paint_blurred_across,
                          &radius))
            return false;
    return true;
}
