#include "image/kernels/kernels.h"

#include "image/bitmap.h"

static void blend(uint32_t *under, const uint32_t *over, size_t count)
{
    const uint32_t alternate_bytes = 0x00FF00FF;
    for (size_t i = 0; i < count; i++) {
        unsigned alpha = pixel_alpha(over[i]);
        if (alpha == 255) {
            under[i] = over[i];
        } else if (alpha) {
            /* Two channels at a time. The game rounds each product down on its own. */
            uint32_t top = pixel_with_alpha(over[i], 255);
            uint32_t bottom = under[i];
            under[i] = ((top & alternate_bytes) * alpha >> 8 & alternate_bytes) +
                       ((bottom & alternate_bytes) * (255 - alpha) >> 8 & alternate_bytes) +
                       ((top >> 8 & alternate_bytes) * alpha & ~alternate_bytes) +
                       ((bottom >> 8 & alternate_bytes) * (255 - alpha) & ~alternate_bytes);
        }
    }
}

static unsigned shifted(uint32_t pixel, enum channel channel, int shift)
{
    return (unsigned)int_clamp((int)pixel_channel(pixel, channel) + int_clamp(shift, -255, 255), 0,
                               255);
}

static void shift_colour(uint32_t *pixels, size_t count, int red, int green, int blue)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = pixels[i];
        if (pixel_alpha(pixel))
            pixels[i] =
                pixel_of(shifted(pixel, CHANNEL_RED, red), shifted(pixel, CHANNEL_GREEN, green),
                         shifted(pixel, CHANNEL_BLUE, blue), pixel_alpha(pixel));
    }
}

static void find_visible(const uint32_t *pixels, size_t count, size_t *start, size_t *end)
{
    while (count && !pixel_alpha(pixels[count - 1]))
        count--;
    size_t first = 0;
    while (first < count && !pixel_alpha(pixels[first]))
        first++;
    *start = first;
    *end = count;
}

static void alpha_range(const uint32_t *pixels, size_t count, unsigned *least, unsigned *most)
{
    int low = 255;
    int high = 0;
    for (size_t i = 0; i < count; i++) {
        low = int_min(low, (int)pixel_alpha(pixels[i]));
        high = int_max(high, (int)pixel_alpha(pixels[i]));
    }
    *least = (unsigned)low;
    *most = (unsigned)high;
}

static void unfilter_plainly(enum png_filter filter, uint32_t *row, const uint8_t *filtered,
                             const uint32_t *above, size_t count)
{
    uint8_t *out = (uint8_t *)row;
    const uint8_t *up = (const uint8_t *)above;
    for (size_t i = 0; i < 4 * count; i++) {
        int left = i < 4 ? 0 : out[i - 4];
        int corner = i < 4 ? 0 : up[i - 4];
        out[i] = (uint8_t)(filtered[i] + filter_predict(filter, left, up[i], corner));
    }
}

void kernels_unfilter(const struct kernels *kernels, enum png_filter filter, uint32_t *row,
                      const uint8_t *filtered, const uint32_t *above, size_t count)
{
    if (filter == FILTER_NONE)
        memmove(row, filtered, 4 * count);
    else if (kernels->unfilter[filter])
        kernels->unfilter[filter](row, filtered, above, count);
    else
        unfilter_plainly(filter, row, filtered, above, count);
}

static void subtract(uint8_t *out, const uint32_t *pixels, const uint32_t *reference, size_t count,
                     unsigned channels)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = pixels[i];
        uint32_t other = reference[i];
        for (unsigned channel = 0; channel < channels; channel++)
            *out++ = (uint8_t)(pixel_channel(pixel, channel) - pixel_channel(other, channel));
    }
}

const struct kernels plain_kernels = {
    .name = "plain",
    .blend = blend,
    .shift_colour = shift_colour,
    .find_visible = find_visible,
    .alpha_range = alpha_range,
    .subtract = subtract,
};

#ifdef KERNELS_ONLY_PLAIN
const struct kernels *kernels_vector(void)
{
    return NULL;
}
#endif

const struct kernels *kernels_select(void)
{
    const char *setting = getenv("TERRAC_SIMD");
    const struct kernels *fast = setting && strcmp(setting, "off") == 0 ? NULL : kernels_vector();
    return fast ? fast : &plain_kernels;
}
