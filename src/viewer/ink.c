#include "viewer/ink.h"

#include "base/text/escape.h"

enum { LINE_BYTES = 512, BUTTON_PX = 28, BUTTON_PADDING_PX = 10, BUTTON_GAP_PX = 5, SAMPLES = 3 };

struct ink ink_within(const struct ink *ink, struct rect area)
{
    struct ink inner = *ink;
    inner.canvas.area = rect_intersect(area, ink->canvas.area);
    if (inner.canvas.area.width && inner.canvas.area.height)
        inner.canvas.pixels = canvas_at(&ink->canvas, inner.canvas.area.x, inner.canvas.area.y);
    return inner;
}

/* Up to the first line break. What a font cannot take becomes "?", byte for byte. */
static size_t copy_line(char line[LINE_BYTES], const char *text)
{
    size_t size = 0;
    while (text[size] && text[size] != '\n' && size < LINE_BYTES - 8) {
        uint32_t code_point;
        size_t bytes =
            utf8_decode((struct slice){text + size, strnlen(text + size, 4)}, &code_point);
        if (bytes && code_point >= ' ')
            memcpy(line + size, text + size, bytes);
        else
            line[size] = '?';
        size += bytes ? bytes : 1;
    }
    line[size] = '\0';
    return size;
}

/* Shortens `line` until it fits the width, but never to nothing. Gives its size in bytes. */
static size_t fit_line(const struct ink *ink, enum face face, char *line, int width_px)
{
    size_t size = strlen(line);
    for (int now_px; (now_px = ink->typeface->width_px(ink->typeface->context, face, line)) >
                     int_max(1, width_px);) {
        size_t shorter = size * (size_t)int_max(1, width_px) / (size_t)now_px;
        while (shorter && (line[shorter] & 0xC0) == 0x80)
            shorter--;
        if (!shorter)
            break;
        line[size = shorter] = '\0';
    }
    return size;
}

int ink_width_px(const struct ink *ink, enum face face, const char *text)
{
    char line[LINE_BYTES];
    copy_line(line, text);
    return ink->typeface->width_px(ink->typeface->context, face, line);
}

int ink_text(const struct ink *ink, struct rect box, enum face face, uint32_t colour,
             const char *text)
{
    char line[LINE_BYTES];
    struct rect area = ink->canvas.area;
    if (!copy_line(line, text) || box.width <= 0 || box.y >= area.y + area.height ||
        box.y + ink_px(ink, LINE_PX) <= area.y)
        return 0;
    if (ink_width_px(ink, face, line) > box.width)
        memcpy(line + fit_line(ink, face, line, box.width - ink_width_px(ink, face, "…")), "…",
               sizeof "…");
    ink->typeface->draw(ink->typeface->context, face, &ink->canvas, box.x, box.y, line, colour);
    return ink_width_px(ink, face, line);
}

int ink_paragraph(const struct ink *ink, struct rect box, uint32_t colour, const char *text)
{
    int top = box.y;
    while (*text) {
        char line[LINE_BYTES];
        size_t whole = copy_line(line, text);
        size_t size = fit_line(ink, FACE_PLAIN, line, box.width);
        char *space = size < whole ? strrchr(line, ' ') : NULL;
        if (space && space > line) {
            *space = '\0';
            size = (size_t)(space - line);
        }
        if (colour)
            ink_text(ink, box, FACE_PLAIN, colour, line);
        box.y += ink_px(ink, LINE_PX);
        text += size + (text[size] == '\n' || text[size] == ' ');
    }
    return box.y - top;
}

bool ink_hotspot(const struct ink *ink, struct rect area, enum action action, size_t argument)
{
    struct viewer *viewer = ink->viewer;
    area = rect_intersect(area, ink->canvas.area);
    return ARRAY_PUSH(&viewer->hotspots, (struct hotspot){area, action, argument}) &&
           rect_contains(area, viewer->pointer_x, viewer->pointer_y);
}

int ink_button(const struct ink *ink, int x, int y, const char *label, enum action action,
               bool is_on)
{
    int padding_px = ink_px(ink, BUTTON_PADDING_PX);
    struct rect area = {x, y, ink_width_px(ink, FACE_PLAIN, label) + 2 * padding_px,
                        ink_px(ink, BUTTON_PX)};
    fill_rect(&ink->canvas, area, is_on ? COLOUR_CHOSEN : COLOUR_RAISED);
    if (ink_hotspot(ink, area, action, 0))
        fill_rect(&ink->canvas, area, pixel_with_alpha(COLOUR_TEXT, 30));
    ink_text(ink, (struct rect){x + padding_px, y + ink_px(ink, 6), area.width, 0}, FACE_PLAIN,
             COLOUR_TEXT, label);
    return x + area.width + ink_px(ink, BUTTON_GAP_PX);
}

/* The mean of some points in a pixel of the thumbnail, weighted by their alpha. */
static uint32_t sample(const struct bitmap *bitmap, int x, int y, int side_px)
{
    int longest_px = int_max(bitmap->width, bitmap->height);
    unsigned sums[CHANNEL_COUNT] = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int from_x = (x * SAMPLES + i % SAMPLES) * longest_px / (side_px * SAMPLES);
        int from_y = (y * SAMPLES + i / SAMPLES) * longest_px / (side_px * SAMPLES);
        if (from_x >= bitmap->width || from_y >= bitmap->height)
            continue;
        uint32_t pixel = bitmap_row(bitmap, from_y)[from_x];
        for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
            sums[channel] += pixel_channel(pixel, channel) * pixel_alpha(pixel);
        sums[CHANNEL_ALPHA] += pixel_alpha(pixel);
    }
    unsigned alpha = sums[CHANNEL_ALPHA];
    return alpha ? pixel_of(sums[CHANNEL_RED] / alpha, sums[CHANNEL_GREEN] / alpha,
                            sums[CHANNEL_BLUE] / alpha, alpha / (SAMPLES * SAMPLES))
                 : 0;
}

void ink_thumbnail(const struct ink *ink, const struct bitmap *bitmap, int x, int y, int side_px)
{
    struct bitmap small;
    if (!bitmap_create(&small, side_px, side_px, NULL, NULL))
        return;
    for (int i = 0; i < side_px * side_px; i++)
        small.pixels[i] = sample(bitmap, i % side_px, i / side_px, side_px);
    draw_bitmap(&ink->canvas, &small, x, y);
    bitmap_release(&small);
}
