#include "render/camera/clipped.h"

/* A hex is worked out once for each band that it touches, so high bands are quicker. */
enum { LOWEST_BAND_PX = 72, HIGHEST_BAND_PX = 360 };

/* Compilers turn a loop of a fixed length into vector instructions, even at -O2. */
enum { RUN_PX = 8 };

static void make_opaque(uint32_t *pixels, int count)
{
    for (; count >= RUN_PX; count -= RUN_PX, pixels += RUN_PX)
        for (int i = 0; i < RUN_PX; i++)
            pixels[i] = pixel_with_alpha(pixels[i], 255);
    for (int i = 0; i < count; i++)
        pixels[i] = pixel_with_alpha(pixels[i], 255);
}

static bool draw_opaque(const void *context, const struct canvas *canvas,
                        const struct reporter *reporter)
{
    const struct picture *picture = context;
    if (!picture->draw(picture->context, canvas, reporter))
        return false;
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++)
        make_opaque(canvas_at(canvas, area.x, y), area.width);
    return true;
}

bool picture_draw_clipped(const struct picture *picture, const struct canvas *canvas,
                          unsigned threads, const struct reporter *reporter)
{
    struct rect area = canvas->area;
    struct rect inside = rect_intersect(area, (struct rect){0, 0, picture->width, picture->height});
    for (int y = area.y; y < area.y + area.height; y++)
        if (inside.width < area.width || !rect_contains(inside, inside.x, y))
            memset(canvas_at(canvas, area.x, y), 0, (size_t)area.width * sizeof(uint32_t));
    if (!inside.width || !inside.height)
        return true;
    struct picture opaque = {picture->width, picture->height, true, draw_opaque, picture};
    struct canvas inner = {inside, canvas_at(canvas, inside.x, inside.y), canvas->stride_px};
    int band_px =
        int_clamp((inside.height - 1) / (int)threads + 1, LOWEST_BAND_PX, HIGHEST_BAND_PX);
    return picture_draw_in_bands(picture->has_alpha ? picture : &opaque, &inner, band_px, threads,
                                 reporter);
}
