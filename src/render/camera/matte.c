/* The game's blend rounds in its own way, and scaling keeps no alpha. But both are linear, so a
 * pixel on black is its colour times its alpha, and what white adds to that is how much shows
 * through. Laid over any colour, the result is then what drawing on that colour would give. */
#include "render/camera/matte.h"

#include <stdlib.h>

static uint32_t matte_pixel(uint32_t on_black, uint32_t on_white)
{
    int through = 0;
    for (unsigned channel = CHANNEL_RED; channel <= CHANNEL_BLUE; channel++)
        through += (int)pixel_channel(on_white, channel) - (int)pixel_channel(on_black, channel);
    unsigned alpha = 255 - (unsigned)int_max(0, (through + 1) / 3);
    if (alpha == 0 || alpha == 255)
        return alpha ? pixel_with_alpha(on_black, 255) : 0;
    uint32_t pixel = pixel_of(0, 0, 0, alpha);
    for (unsigned channel = CHANNEL_RED; channel <= CHANNEL_BLUE; channel++) {
        unsigned level = (pixel_channel(on_black, channel) * 255 + alpha / 2) / alpha;
        pixel |= (level < 255 ? level : 255) << 8 * channel;
    }
    return pixel;
}

static void matte_row(uint32_t *on_black, const uint32_t *on_white, int count)
{
    const uint32_t white = pixel_of(255, 255, 255, 0);
    for (int x = 0; x < count; x++) {
        bool is_clear = ((on_black[x] ^ on_white[x]) & white) == white && !(on_black[x] & white);
        on_black[x] = is_clear ? 0 : matte_pixel(on_black[x], on_white[x]);
    }
}

static bool draw_matte(const void *context, const struct canvas *canvas,
                       const struct reporter *reporter)
{
    const struct matte *matte = context;
    struct rect area = canvas->area;
    size_t width = (size_t)area.width;
    struct canvas on_white = {area, malloc(width * (size_t)area.height * sizeof(uint32_t)), width};
    if (!on_white.pixels)
        return report_no_memory(reporter);
    bool drawn = matte->on_black.draw(matte->on_black.context, canvas, reporter) &&
                 matte->on_white.draw(matte->on_white.context, &on_white, reporter);
    for (int y = area.y; drawn && y < area.y + area.height; y++)
        matte_row(canvas_at(canvas, area.x, y), canvas_at(&on_white, area.x, y), area.width);
    free(on_white.pixels);
    return drawn;
}

struct picture matte_picture(const struct matte *matte)
{
    return (struct picture){matte->on_black.width, matte->on_black.height, true, draw_matte, matte};
}
