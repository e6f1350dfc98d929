/* Three panels under their titles. The third dims what stays, tints each pixel that changes, and
 * outlines the changed hexes. */
#include "inspect/diff/picture.h"

#include "image/draw.h"

enum { PANEL_BEFORE, PANEL_AFTER, PANEL_DIFFERENCE, PANEL_COUNT };
enum { GAP_PX = 12, TITLE_PX = 36, TITLE_SCALE = 2, OUTLINE_PX = 2, NARROWEST_TITLED_PX = 128 };

#define PAPER pixel_of(24, 24, 28, 255)
#define OUTLINE pixel_of(255, 220, 0, 255)

static struct diff_layout layout_with(int full_width, int full_height, struct shrinking shrinking,
                                      int gap_px, int title_px)
{
    if (shrinking.fit_width) {
        shrinking.fit_width =
            int_max(1, (shrinking.fit_width - (PANEL_COUNT - 1) * gap_px) / PANEL_COUNT);
        shrinking.fit_height = int_max(1, shrinking.fit_height - title_px);
    }
    double scale = shrinking_scale(shrinking, full_width, full_height);
    int panel_width = scaled_side_px(full_width, scale);
    return (struct diff_layout){PANEL_COUNT * (panel_width + gap_px) - gap_px,
                                title_px + scaled_side_px(full_height, scale),
                                scale,
                                panel_width,
                                gap_px,
                                title_px};
}

struct diff_layout diff_layout_of(const struct map *old_map, const struct map *new_map,
                                  struct shrinking shrinking)
{
    int width = int_max(map_picture_width_px(old_map), map_picture_width_px(new_map));
    int height = int_max(map_picture_height_px(old_map), map_picture_height_px(new_map));
    struct diff_layout titled = layout_with(width, height, shrinking, GAP_PX, TITLE_PX);
    bool fits = !shrinking.fit_width ||
                (titled.width <= shrinking.fit_width && titled.height <= shrinking.fit_height);
    if (fits && (titled.scale == 1 || titled.panel_width >= NARROWEST_TITLED_PX))
        return titled;
    return layout_with(width, height, shrinking, 0, 0);
}

/* Leaves alone what lies beyond the picture. */
static bool draw_scene(struct picture picture, const struct canvas *canvas,
                       const struct reporter *reporter)
{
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

static uint32_t difference_pixel(const struct diff_panels *panels, uint32_t before, uint32_t after,
                                 int x, int y)
{
    double scale = panels->layout.scale;
    unsigned grey = (pixel_channel(after, CHANNEL_RED) + 2 * pixel_channel(after, CHANNEL_GREEN) +
                     pixel_channel(after, CHANNEL_BLUE)) /
                    4;
    struct hex hex = hex_at_pixel((int)((x + 0.5) / scale), (int)((y + 0.5) / scale));
    bool is_changed = hexes_diff_at(panels->diff, hex);
    if (is_changed && scale == 1 && is_on_outline(panels->diff, hex, x, y))
        return OUTLINE;
    /* Maps of two sizes round differently as they shrink, so that alone is no difference. */
    if (pixels_differ(before, after) && (is_changed || scale == 1))
        return pixel_of(255, grey / 2, 128 + grey / 2, 255);
    return is_changed ? after : pixel_of(grey / 2, grey / 2, grey / 2, 255);
}

static struct point shrunk_corner(struct hex hex, enum hex_dir dir, double scale)
{
    struct point corner = hex_corner_px(hex, dir);
    return (struct point){(float)(corner.x * scale), (float)(corner.y * scale)};
}

/* Lines, since a shrunk hex may be smaller than a pixel, and must still be seen. */
static void outline_shrunk_hexes(const struct diff_panels *panels, const struct canvas *canvas)
{
    const struct hexes_diff *diff = panels->diff;
    double scale = panels->layout.scale;
    struct rect hexes = scaled_hexes_near(canvas->area, scale, diff->width, diff->height);
    for (struct hex hex = {0, hexes.y}; hex.y < hexes.y + hexes.height; hex.y++)
        for (hex.x = hexes.x; hex.x < hexes.x + hexes.width; hex.x++)
            for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT && hexes_diff_at(diff, hex); dir++)
                if (!hexes_diff_at(diff, hex_neighbor(hex, dir)))
                    draw_line(canvas, shrunk_corner(hex, dir, scale),
                              shrunk_corner(hex, dir + 1, scale), OUTLINE_PX, OUTLINE);
}

/* The canvas holds the new picture. */
static bool draw_difference(const struct diff_panels *panels, const struct canvas *canvas,
                            const struct reporter *reporter)
{
    struct rect area = canvas->area;
    struct canvas before = {area, NULL, (size_t)area.width};
    before.pixels = malloc(before.stride_px * (size_t)area.height * sizeof *before.pixels);
    if (!before.pixels)
        return report_no_memory(reporter);
    fill_rect(&before, area, PAPER);
    bool drawn = draw_scene(panels->before, &before, reporter);
    for (int y = area.y; drawn && y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            *canvas_at(canvas, x, y) =
                difference_pixel(panels, *canvas_at(&before, x, y), *canvas_at(canvas, x, y), x, y);
    free(before.pixels);
    if (panels->layout.scale < 1)
        outline_shrunk_hexes(panels, canvas);
    return drawn;
}

static bool draw_panels(const void *context, const struct canvas *canvas,
                        const struct reporter *reporter)
{
    static const char *const titles[PANEL_COUNT] = {"before", "after", "difference"};
    const struct diff_panels *panels = context;
    struct diff_layout layout = panels->layout;
    fill_rect(canvas, canvas->area, PAPER);
    for (int number = 0; number < PANEL_COUNT; number++) {
        struct rect panel = {number * (layout.panel_width + layout.gap_px), layout.title_px,
                             layout.panel_width, layout.height - layout.title_px};
        if (layout.title_px)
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
        if (!draw_scene(number == PANEL_BEFORE ? panels->before : panels->after, &part, reporter) ||
            (number == PANEL_DIFFERENCE && !draw_difference(panels, &part, reporter)))
            return false;
    }
    return true;
}

struct picture hexes_diff_picture(struct diff_panels *panels, const struct hexes_diff *diff,
                                  struct shrinking shrinking)
{
    struct diff_layout layout =
        diff_layout_of(diff->old_scene->match->map, diff->new_scene->match->map, shrinking);
    panels->diff = diff;
    panels->layout = layout;
    panels->before = scaled_picture(&panels->scaled[0], diff->old_scene, layout.scale);
    panels->after = scaled_picture(&panels->scaled[1], diff->new_scene, layout.scale);
    return (struct picture){layout.width, layout.height, false, draw_panels, panels};
}
