/* Three panels under their titles. The third dims what stays, tints each pixel that changes, and
 * outlines the changed hexes. */
#include "image/draw.h"
#include "inspect/diff/hexes.h"
#include "render/compose.h"

enum { PANEL_BEFORE, PANEL_AFTER, PANEL_DIFFERENCE, PANEL_COUNT };
enum { GAP_PX = 12, TITLE_PX = 36, TITLE_SCALE = 2, OUTLINE_PX = 2 };

#define PAPER pixel_of(24, 24, 28, 255)
#define OUTLINE pixel_of(255, 220, 0, 255)

static struct rect panel_of(const struct hexes_diff *diff, int number)
{
    struct picture before = scene_picture(diff->old_scene);
    struct picture after = scene_picture(diff->new_scene);
    int width = int_max(before.width, after.width);
    return (struct rect){number * (width + GAP_PX), TITLE_PX, width,
                         int_max(before.height, after.height)};
}

/* Leaves alone what lies beyond the scene. */
static bool draw_scene(const struct scene *scene, const struct canvas *canvas,
                       const struct reporter *reporter)
{
    struct picture picture = scene_picture(scene);
    struct canvas part = *canvas;
    part.area = rect_intersect(canvas->area, (struct rect){0, 0, picture.width, picture.height});
    return !part.area.width || !part.area.height || picture.draw(picture.context, &part, reporter);
}

static bool is_on_outline(const struct hexes_diff *diff, struct hex hex, int x, int y)
{
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct hex near = hex_at_pixel(x + steps[i][0] * OUTLINE_PX, y + steps[i][1] * OUTLINE_PX);
        if (!hex_equals(near, hex) && !hexes_diff_at(diff, near))
            return true;
    }
    return false;
}

static uint32_t difference_pixel(const struct hexes_diff *diff, uint32_t before, uint32_t after,
                                 int x, int y)
{
    unsigned grey = (pixel_channel(after, CHANNEL_RED) + 2 * pixel_channel(after, CHANNEL_GREEN) +
                     pixel_channel(after, CHANNEL_BLUE)) /
                    4;
    struct hex hex = hex_at_pixel(x, y);
    bool is_changed = hexes_diff_at(diff, hex);
    if (is_changed && is_on_outline(diff, hex, x, y))
        return OUTLINE;
    if (pixels_differ(before, after))
        return pixel_of(255, grey / 2, 128 + grey / 2, 255);
    return is_changed ? after : pixel_of(grey / 2, grey / 2, grey / 2, 255);
}

/* The canvas holds the new picture. */
static bool draw_difference(const struct hexes_diff *diff, const struct canvas *canvas,
                            const struct reporter *reporter)
{
    struct rect area = canvas->area;
    struct canvas before = {area, NULL, (size_t)area.width};
    before.pixels = malloc(before.stride_px * (size_t)area.height * sizeof *before.pixels);
    if (!before.pixels)
        return report_no_memory(reporter);
    fill_rect(&before, area, PAPER);
    bool drawn = draw_scene(diff->old_scene, &before, reporter);
    for (int y = area.y; drawn && y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            *canvas_at(canvas, x, y) =
                difference_pixel(diff, *canvas_at(&before, x, y), *canvas_at(canvas, x, y), x, y);
    free(before.pixels);
    return drawn;
}

static bool draw_panels(const void *context, const struct canvas *canvas,
                        const struct reporter *reporter)
{
    static const char *const titles[PANEL_COUNT] = {"before", "after", "difference"};
    const struct hexes_diff *diff = context;
    fill_rect(canvas, canvas->area, PAPER);
    for (int number = 0; number < PANEL_COUNT; number++) {
        struct rect panel = panel_of(diff, number);
        draw_text(
            canvas, panel.x + GAP_PX / 2, (TITLE_PX - TEXT_HEIGHT_PX * TITLE_SCALE) / 2,
            titles[number],
            (struct text_style){.colour = pixel_of(255, 255, 255, 255), .scale = TITLE_SCALE});
        struct rect area = rect_intersect(canvas->area, panel);
        if (!area.width || !area.height)
            continue;
        struct canvas part = {{area.x - panel.x, area.y - panel.y, area.width, area.height},
                              canvas_at(canvas, area.x, area.y),
                              canvas->stride_px};
        if (!draw_scene(number == PANEL_BEFORE ? diff->old_scene : diff->new_scene, &part,
                        reporter) ||
            (number == PANEL_DIFFERENCE && !draw_difference(diff, &part, reporter)))
            return false;
    }
    return true;
}

struct picture hexes_diff_picture(const struct hexes_diff *diff)
{
    struct rect last = panel_of(diff, PANEL_COUNT - 1);
    return (struct picture){last.x + last.width, last.y + last.height, false, draw_panels, diff};
}
