#include "image/draw.h"

#include "base/text/escape.h"
#include "image/font.h"

#include <math.h>

/* Ignores the alpha of `under` when mixing colours, since most pictures leave it unset. */
static uint32_t cover(uint32_t under, uint32_t colour)
{
    unsigned alpha = pixel_alpha(colour);
    if (alpha == 0 || alpha == 255)
        return alpha ? colour : under;
    uint32_t solid = pixel_with_alpha(colour, 255);
    uint32_t mixed = 0;
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        unsigned sum =
            pixel_channel(solid, channel) * alpha + pixel_channel(under, channel) * (255 - alpha);
        mixed |= (sum + 127) / 255 << 8 * channel;
    }
    return mixed;
}

void fill_rect(const struct canvas *canvas, struct rect rect, uint32_t colour)
{
    struct rect area = rect_intersect(canvas->area, rect);
    for (int y = area.y; area.width && y < area.y + area.height; y++) {
        uint32_t *row = canvas_at(canvas, area.x, y);
        for (int x = 0; x < area.width; x++)
            row[x] = cover(row[x], colour);
    }
}

void draw_bitmap(const struct canvas *canvas, const struct bitmap *bitmap, int x, int y)
{
    struct rect area =
        rect_intersect(canvas->area, (struct rect){x, y, bitmap->width, bitmap->height});
    for (int row = area.y; area.width && row < area.y + area.height; row++) {
        uint32_t *under = canvas_at(canvas, area.x, row);
        const uint32_t *over = bitmap_row(bitmap, row - y) + (area.x - x);
        for (int i = 0; i < area.width; i++)
            under[i] = cover(under[i], over[i]);
    }
}

static float clamp(float value, float least, float most)
{
    return fminf(fmaxf(value, least), most);
}

static float distance_to_segment(struct point point, struct point from, struct point to)
{
    struct point along = {to.x - from.x, to.y - from.y};
    struct point offset = {point.x - from.x, point.y - from.y};
    float length_squared = along.x * along.x + along.y * along.y;
    float share = length_squared > 0
                      ? clamp((offset.x * along.x + offset.y * along.y) / length_squared, 0, 1)
                      : 0;
    offset = (struct point){offset.x - share * along.x, offset.y - share * along.y};
    return sqrtf(offset.x * offset.x + offset.y * offset.y);
}

void draw_line(const struct canvas *canvas, struct point from, struct point to, float thickness_px,
               uint32_t colour)
{
    struct rect area = canvas->area;
    struct point least = {(float)area.x, (float)area.y};
    struct point most = {(float)(area.x + area.width), (float)(area.y + area.height)};
    float reach = thickness_px / 2 + 0.5F;
    int left = (int)floorf(clamp(fminf(from.x, to.x) - reach, least.x, most.x));
    int right = (int)ceilf(clamp(fmaxf(from.x, to.x) + reach, least.x, most.x));
    int top = (int)floorf(clamp(fminf(from.y, to.y) - reach, least.y, most.y));
    int bottom = (int)ceilf(clamp(fmaxf(from.y, to.y) + reach, least.y, most.y));
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++) {
            struct point middle = {(float)x + 0.5F, (float)y + 0.5F};
            float coverage = clamp(reach - distance_to_segment(middle, from, to), 0, 1);
            unsigned alpha = (unsigned)lrintf(coverage * (float)pixel_alpha(colour));
            uint32_t *pixel = canvas_at(canvas, x, y);
            *pixel = cover(*pixel, pixel_with_alpha(colour, alpha));
        }
}

/* `column` may lie just left of `current`, and so next to the last column of `previous`. */
static bool touches_ink(uint32_t previous, uint32_t current, int column, int row)
{
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++)
            if (font_has_ink(current, x, y) || font_has_ink(previous, x + TEXT_ADVANCE_PX, y))
                return true;
    return false;
}

/* A character's cell starts with the gap before it, so that no dot is drawn twice. */
static void draw_cell(const struct canvas *canvas, int x, int y, uint32_t previous,
                      uint32_t current, const struct text_style *style)
{
    int scale = style->scale;
    for (int row = -1; row <= TEXT_HEIGHT_PX; row++)
        for (int column = -1; column < FONT_WIDTH_PX; column++) {
            struct rect dot = {x + column * scale, y + row * scale, scale, scale};
            if (font_has_ink(current, column, row))
                fill_rect(canvas, dot, style->colour);
            else if (style->outline && touches_ink(previous, current, column, row))
                fill_rect(canvas, dot, style->outline);
        }
}

void draw_text(const struct canvas *canvas, int x, int y, const char *text, struct text_style style)
{
    int scale = style.scale = int_max(style.scale, 1);
    struct rect area = canvas->area;
    if (y - scale >= area.y + area.height || y + (TEXT_HEIGHT_PX + 1) * scale <= area.y)
        return;
    struct slice rest = slice_of(text);
    uint32_t previous = ' ';
    /* One more cell after the text closes its outline. */
    for (bool ended = false; !ended && x - scale < area.x + area.width;
         x += TEXT_ADVANCE_PX * scale) {
        ended = !rest.size;
        uint32_t current = ended ? ' ' : utf8_take(&rest);
        if (x + FONT_WIDTH_PX * scale > area.x)
            draw_cell(canvas, x, y, previous, current, &style);
        previous = current;
    }
}

int text_width_px(const char *text, int scale)
{
    enum { WIDEST_PX = 1 << 30 };
    int64_t width = 0;
    for (struct slice rest = slice_of(text); rest.size; utf8_take(&rest))
        width += width ? TEXT_ADVANCE_PX : FONT_WIDTH_PX;
    width *= int_max(scale, 1);
    return width < WIDEST_PX ? (int)width : WIDEST_PX;
}
