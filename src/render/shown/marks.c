#include "render/shown/marks.h"

#include "os/threads.h"
#include "render/shown/props.h"
#include "render/shown/signs.h"

#include <math.h>

#define DARK_INK pixel_of(16, 16, 20, 255)
#define LIGHT_INK pixel_of(255, 255, 255, 255)

/* A pyramid has fewer levels, and a viewer's older zooms make way. */
enum { KEPT_LAYOUTS = 24 };

struct marks {
    const struct scenario *scenario;
    os_mutex lock; /* for all below, and while a layout is drawn */
    struct lettering *lettering;
    struct sign_layout layouts[KEPT_LAYOUTS];
    size_t made_count;
};

struct marks *marks_new(const struct scenario *scenario)
{
    struct marks *marks = malloc(sizeof *marks);
    if (marks)
        *marks = (struct marks){scenario, .lock = OS_MUTEX_INIT};
    return marks;
}

void marks_free(struct marks *marks)
{
    if (!marks)
        return;
    for (size_t i = 0; i < KEPT_LAYOUTS; i++)
        sign_layout_release(&marks->layouts[i]);
    lettering_close(marks->lettering);
    os_mutex_release(&marks->lock);
    free(marks);
}

static const struct sign_layout *find_layout(struct marks *marks, const struct map *map,
                                             struct sign_plan plan, const struct reporter *reporter)
{
    for (size_t i = 0; i < KEPT_LAYOUTS; i++) {
        const struct sign_plan *kept = &marks->layouts[i].plan;
        if (kept->width == plan.width && kept->height == plan.height &&
            kept->density == plan.density && kept->shown == plan.shown)
            return &marks->layouts[i];
    }
    if (!marks->lettering && !(marks->lettering = lettering_open(reporter)))
        return NULL;
    struct sign_layout *layout = &marks->layouts[marks->made_count++ % KEPT_LAYOUTS];
    sign_layout_release(layout);
    *layout = (struct sign_layout){.plan = plan};
    if (sign_layout_fill(layout, marks->scenario, map, marks->lettering, reporter))
        return layout;
    layout->plan =
        (struct sign_plan){0}; /* so that no later drawing takes the part for the whole */
    return NULL;
}

/* From 0 to 255. */
static unsigned brightness(uint32_t colour)
{
    return (3 * pixel_channel(colour, CHANNEL_RED) + 6 * pixel_channel(colour, CHANNEL_GREEN) +
            pixel_channel(colour, CHANNEL_BLUE)) /
           10;
}

static void draw_lines(const struct sign *sign, const struct canvas *canvas, uint32_t colour)
{
    int y = sign->box.y + (sign->box.height - sign->line_count * sign->lines->height) / 2;
    for (const struct stencil *line = sign->lines; line < sign->lines + sign->line_count; line++) {
        draw_stencil(canvas, line, sign->box.x + (sign->box.width - line->width) / 2, y, colour);
        y += line->height;
    }
}

/* A dark and a light ring set the disc off from any terrain. */
static void draw_start(const struct sign *sign, const struct canvas *canvas)
{
    enum { BRIGHT_DISC = 140 };
    float side_px = (float)sign->box.width;
    float ring_px = fmaxf(1, side_px / 24);
    struct point middle = {(float)sign->box.x + side_px / 2, (float)sign->box.y + side_px / 2};
    draw_line(canvas, middle, middle, side_px, DARK_INK);
    draw_line(canvas, middle, middle, side_px - 2 * ring_px, LIGHT_INK);
    draw_line(canvas, middle, middle, side_px - 4 * ring_px, sign->colour);
    draw_lines(sign, canvas, brightness(sign->colour) > BRIGHT_DISC ? DARK_INK : LIGHT_INK);
}

static void draw_label(const struct sign *sign, const struct canvas *canvas)
{
    enum { DARK_TEXT = 90 };
    uint32_t plate = brightness(sign->colour) < DARK_TEXT ? pixel_with_alpha(LIGHT_INK, 215)
                                                          : pixel_with_alpha(DARK_INK, 175);
    fill_rect(canvas, sign->box, plate);
    draw_lines(sign, canvas, sign->colour);
}

/* A line leads to the hex of a label that had to move away from it. */
static void draw_leader(const struct sign *sign, double hex_px, const struct canvas *canvas)
{
    struct point end = sign->anchor;
    end.y = fminf(fmaxf(end.y, (float)sign->box.y), (float)(sign->box.y + sign->box.height));
    if (sign->is_start || fabsf(end.y - sign->anchor.y) <= fmax(2, hex_px / 2))
        return;
    draw_line(canvas, sign->anchor, end, 3, pixel_with_alpha(DARK_INK, 175));
    draw_line(canvas, sign->anchor, end, 1, LIGHT_INK);
    draw_line(canvas, sign->anchor, sign->anchor, 3, LIGHT_INK);
}

static void draw_signs(const struct sign_layout *layout, double hex_px, const struct canvas *canvas)
{
    for (size_t i = 0; i < layout->signs.count; i++)
        draw_leader(&layout->signs.items[i], hex_px, canvas);
    for (size_t i = 0; i < layout->signs.count; i++) {
        const struct sign *sign = &layout->signs.items[i];
        (sign->is_start ? draw_start : draw_label)(sign, canvas);
    }
}

static bool parts_areas(const void *context, struct hex hex, enum hex_dir side)
{
    const struct scene *scene = context;
    struct hex next = hex_neighbor(hex, side);
    return map_contains(scene->match->map, next) &&
           scene_area_at(scene, next) != scene_area_at(scene, hex);
}

static void draw_outlines(const struct scene *scene, struct sign_plan plan,
                          const struct canvas *canvas)
{
    const struct map *map = scene->match->map;
    double scale = (double)plan.height / map_picture_height_px(map);
    float line_px = (float)fmin(2 * plan.density, 0.7 + 2 * scale);
    struct edge_pen dark = {2 * line_px, pixel_with_alpha(DARK_INK, 130), parts_areas, scene};
    struct edge_pen light = {line_px, pixel_of(255, 226, 140, 255), parts_areas, scene};
    overlay_draw_edges(map, plan.width, plan.height, &dark, canvas);
    overlay_draw_edges(map, plan.width, plan.height, &light, canvas);
}

static bool has_signs(const struct scenario *scenario, shown_set shown)
{
    return (is_shown(shown, SHOWN_STARTS) && scenario->sides.count) ||
           (is_shown(shown, SHOWN_LABELS) && scenario->labels.count);
}

bool scene_draw_marks(const struct scene *scene, int width, int height, double density,
                      const struct canvas *canvas, const struct reporter *reporter)
{
    struct marks *marks = scene->marks;
    struct rect area = rect_intersect(canvas->area, (struct rect){0, 0, width, height});
    if (!marks || !area.width || !area.height)
        return true;
    const struct map *map = scene->match->map;
    struct canvas inside = {area, canvas_at(canvas, area.x, area.y), canvas->stride_px};
    struct sign_plan plan = {width, height, density, scene->look.shown};
    if (scene_shows(scene, SHOWN_TIME_AREAS) && marks->scenario->areas.count)
        draw_outlines(scene, plan, &inside);
    if (!has_signs(marks->scenario, plan.shown))
        return true;
    os_mutex_lock(&marks->lock);
    const struct sign_layout *layout = find_layout(marks, map, plan, reporter);
    if (layout)
        draw_signs(layout, (double)HEX_SIZE_PX * height / map_picture_height_px(map), &inside);
    os_mutex_unlock(&marks->lock);
    return layout != NULL;
}
