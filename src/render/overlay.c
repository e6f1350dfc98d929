#include "render/overlay.h"

#include <math.h>
#include <stdio.h>

enum { SMALLEST_GRID_HEX_PX = 6, LABEL_GAP_PX = 4, LARGE_LABEL_HEX_PX = 108, STRIPES_IN_HEX = 8 };

struct layout {
    const struct map *map;
    double scale_x, scale_y;
};

struct point hex_corner_px(struct hex hex, enum hex_dir dir)
{
    static const struct point corners[HEX_DIR_COUNT] = {{18, 0},  {54, 0},  {72, 36},
                                                        {54, 72}, {18, 72}, {0, 36}};
    struct point corner = corners[dir % HEX_DIR_COUNT];
    return (struct point){corner.x + (float)hex_left_px(hex), corner.y + (float)hex_top_px(hex)};
}

static struct layout layout_of(const struct map *map, int width, int height)
{
    return (struct layout){map, (double)width / map_picture_width_px(map),
                           (double)height / map_picture_height_px(map)};
}

static struct point scaled(const struct layout *layout, struct point point)
{
    return (struct point){(float)(point.x * layout->scale_x), (float)(point.y * layout->scale_y)};
}

/* The hexes whose box comes within `margin_px` of the area, and perhaps a few more. */
static struct rect hexes_near(const struct layout *layout, struct rect area, int margin_px)
{
    double column_px = HEX_COLUMN_PX * layout->scale_x;
    double row_px = HEX_SIZE_PX * layout->scale_y;
    int left = (int)fmax(0, (area.x - margin_px) / column_px - 1);
    int top = (int)fmax(0, (area.y - margin_px) / row_px - 1);
    int right = (int)fmin(layout->map->width, (area.x + area.width + margin_px) / column_px + 2);
    int bottom = (int)fmin(layout->map->height, (area.y + area.height + margin_px) / row_px + 2);
    return (struct rect){left, top, right - left, bottom - top};
}

/* Each hex draws its upper three edges. */
void overlay_draw_edges(const struct map *map, int width, int height, const struct edge_pen *pen,
                        const struct canvas *canvas)
{
    static const enum hex_dir sides[] = {HEX_NW, HEX_N, HEX_NE};
    struct layout layout = layout_of(map, width, height);
    struct rect hexes = hexes_near(&layout, canvas->area, (int)ceilf(pen->thickness_px / 2) + 1);
    for (int y = hexes.y; y < hexes.y + hexes.height; y++)
        for (int x = hexes.x; x < hexes.x + hexes.width; x++)
            for (size_t i = 0; i < COUNT_OF(sides); i++) {
                struct hex hex = {x, y};
                if (!pen->draws || pen->draws(pen->context, hex, sides[i]))
                    draw_line(canvas, scaled(&layout, hex_corner_px(hex, sides[i])),
                              scaled(&layout, hex_corner_px(hex, sides[i] + 1)), pen->thickness_px,
                              pen->colour);
            }
}

struct label {
    char text[24];
};

static struct label label_of(struct hex hex)
{
    struct label label;
    snprintf(label.text, sizeof label.text, "%d,%d", hex.x, hex.y);
    return label;
}

/* The least of 1, 2, 5, 10, 20... at which labels do not touch. */
static int label_step(const struct layout *layout, int widest_px)
{
    static const int multiples[] = {1, 2, 5};
    /* Neighbouring columns are half a hex apart in height, so their labels can overlap in width. */
    if (HEX_SIZE_PX / 2.0 * layout->scale_y >= TEXT_LINE_PX + 1 &&
        HEX_SIZE_PX * layout->scale_x >= widest_px)
        return 1;
    for (int power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(multiples); i++) {
            int step = multiples[i] * power;
            if (step >= layout->map->width ||
                step * HEX_COLUMN_PX * layout->scale_x >= widest_px + LABEL_GAP_PX)
                return step;
        }
}

/* The map's border gets no labels, as in the game. */
static void draw_coordinates(const struct layout *layout, const struct canvas *canvas)
{
    struct hex last = {layout->map->width - 2, layout->map->height - 2};
    struct text_style style = {pixel_of(255, 255, 255, 255), pixel_of(0, 0, 0, 220),
                               HEX_SIZE_PX * layout->scale_y >= LARGE_LABEL_HEX_PX ? 2 : 1};
    int widest_px = text_width_px(label_of(last).text, style.scale);
    int step = label_step(layout, widest_px);
    struct rect hexes = rect_intersect(hexes_near(layout, canvas->area, widest_px),
                                       (struct rect){1, 1, last.x, last.y});
    for (int y = (hexes.y + step - 1) / step * step; y < hexes.y + hexes.height; y += step)
        for (int x = (hexes.x + step - 1) / step * step; x < hexes.x + hexes.width; x += step) {
            struct hex hex = {x, y};
            struct label label = label_of(hex);
            struct point left = hex_corner_px(hex, HEX_NW);
            struct point middle =
                scaled(layout, (struct point){left.x + HEX_SIZE_PX / 2.0F, left.y});
            draw_text(canvas, (int)middle.x - text_width_px(label.text, style.scale) / 2,
                      (int)middle.y - TEXT_HEIGHT_PX * style.scale / 2, label.text, style);
        }
}

/* Stripes leave what the rules drew there in view. Each pixel goes to the hex that holds its
 * middle, so that neighbours neither overlap nor leave a gap. */
static void draw_stripes(const struct layout *layout, struct hex hex, const struct canvas *canvas)
{
    double top = hex_top_px(hex) * layout->scale_y;
    double height = HEX_SIZE_PX * layout->scale_y;
    int stripe_px = (int)fmax(1, height / STRIPES_IN_HEX);
    struct rect area = canvas->area;
    int end_y = int_min((int)lround(top + height), area.y + area.height);
    for (int y = int_max((int)lround(top), area.y); y < end_y; y++) {
        double inset = fabs((y + 0.5 - top) / height - 0.5) * 2 * (HEX_SIZE_PX - HEX_COLUMN_PX);
        int left = (int)lround((hex_left_px(hex) + inset) * layout->scale_x);
        int right = (int)lround((hex_left_px(hex) + HEX_SIZE_PX - inset) * layout->scale_x);
        right = int_min(right, area.x + area.width);
        for (int x = int_max(left, area.x); x < right; x++)
            fill_rect(canvas, (struct rect){x, y, 1, 1},
                      pixel_of(255, 0, 255, (x + y) / stripe_px % 2 ? 220 : 90));
    }
}

static void draw_placeholder(const struct layout *layout, struct hex hex,
                             const struct canvas *canvas)
{
    draw_stripes(layout, hex, canvas);
    struct terrain_text code = terrain_format(map_get(layout->map, hex));
    struct text_style style = {pixel_of(255, 255, 255, 255), pixel_of(0, 0, 0, 255),
                               HEX_SIZE_PX * layout->scale_y >= LARGE_LABEL_HEX_PX ? 2 : 1};
    int width_px = text_width_px(code.text, style.scale);
    if (width_px > HEX_COLUMN_PX * layout->scale_x ||
        HEX_SIZE_PX * layout->scale_y < 3 * TEXT_LINE_PX)
        return;
    /* It stands above the middle, where the coordinates may be. */
    struct point left = hex_corner_px(hex, HEX_NW);
    struct point middle = scaled(layout, (struct point){left.x + HEX_SIZE_PX / 2.0F, left.y});
    draw_text(canvas, (int)middle.x - width_px / 2,
              (int)middle.y - TEXT_HEIGHT_PX * style.scale * 3 / 2 - 2, code.text, style);
}

static void draw_placeholders(const struct layout *layout, struct unknown_codes unknown,
                              const struct canvas *canvas)
{
    const struct map *map = layout->map;
    struct rect hexes = hexes_near(layout, canvas->area, 2);
    for (int y = hexes.y; y < hexes.y + hexes.height; y++)
        for (int x = hexes.x; x < hexes.x + hexes.width; x++) {
            size_t code = map->cells[map_index(map, (struct hex){x, y})];
            if (code < unknown.count && unknown.flags[code])
                draw_placeholder(layout, (struct hex){x, y}, canvas);
        }
}

bool overlay_grid_fits(const struct map *map, int height)
{
    return (int64_t)height * HEX_SIZE_PX >=
           (int64_t)map_picture_height_px(map) * SMALLEST_GRID_HEX_PX;
}

void overlay_draw(const struct overlay *overlay, int width, int height, const struct canvas *canvas)
{
    const struct map *map = overlay->map;
    struct layout layout = layout_of(map, width, height);
    struct rect area = rect_intersect(canvas->area, (struct rect){0, 0, width, height});
    if (!area.width || !area.height)
        return;
    struct canvas inside = {area, canvas_at(canvas, area.x, area.y), canvas->stride_px};
    if (overlay->unknown_codes.count)
        draw_placeholders(&layout, overlay->unknown_codes, &inside);
    struct edge_pen grid = {(float)fmin(1.5, 0.5 + 2 * layout.scale_y),
                            .colour = pixel_of(0, 0, 0, 170)};
    if (overlay->has_grid && overlay_grid_fits(map, height))
        overlay_draw_edges(map, width, height, &grid, &inside);
    if (overlay->has_coordinates)
        draw_coordinates(&layout, &inside);
}

static bool draw_overlaid(const void *context, const struct canvas *canvas,
                          const struct reporter *reporter)
{
    const struct overlaid_picture *overlaid = context;
    const struct picture *under = &overlaid->under;
    if (!under->draw(under->context, canvas, reporter))
        return false;
    overlay_draw(&overlaid->overlay, under->width, under->height, canvas);
    return true;
}

struct picture overlaid_picture(const struct overlaid_picture *overlaid)
{
    struct picture picture = overlaid->under;
    picture.draw = draw_overlaid;
    picture.context = overlaid;
    return picture;
}
