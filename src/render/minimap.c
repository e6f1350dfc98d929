/* A swatch is the average colour of the base's symbol_image, with the overlay's laid over it. Where
 * the base has no such image, as in the bundle and in tables, it is the average of what the rules
 * draw on a field of that terrain. */
#include "render/minimap.h"

#include "image/draw.h"
#include "render/compose.h"
#include "rules/terrain_types.h"

#include <math.h>

enum {
    USUAL_HEX_PX = 12,
    USUAL_LONGEST_SIDE_PX = 1200,
    SAMPLE_SIDE = 7,
    SMALLEST_MARKED_HEX_PX = 7, /* a smaller hex takes the colour of its mark all over */
    /* Of the marks, in pixels of the full picture from the hex's middle. */
    VILLAGE_RADIUS_PX = 16,
    KEEP_RADIUS_PX = 14,
    MARK_RIM_PX = 7,
};

#define VILLAGE_COLOUR pixel_of(255, 255, 255, 255)
#define KEEP_COLOUR pixel_of(255, 208, 0, 255)
#define RIM_COLOUR pixel_of(0, 0, 0, 255)

double minimap_usual_scale(const struct map *map)
{
    int longest_px = int_max(map_picture_width_px(map), map_picture_height_px(map));
    return fmin((double)USUAL_HEX_PX / HEX_SIZE_PX, (double)USUAL_LONGEST_SIDE_PX / longest_px);
}

/* Over the hex that fills the image. Its alpha is the share of the hex that is covered. */
static uint32_t average_of(const struct bitmap *image, bool has_alpha)
{
    uint64_t sums[CHANNEL_COUNT] = {0};
    uint64_t count = 0;
    for (int y = 0; y < HEX_SIZE_PX; y++) {
        const uint32_t *row = bitmap_row(image, y * image->height / HEX_SIZE_PX);
        for (int x = hex_mask_inset_px(y); x < HEX_SIZE_PX - hex_mask_inset_px(y); x++, count++) {
            uint32_t pixel = row[x * image->width / HEX_SIZE_PX];
            uint64_t alpha = has_alpha ? pixel_alpha(pixel) : 255;
            for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
                sums[channel] += alpha * pixel_channel(pixel, channel);
            sums[CHANNEL_ALPHA] += alpha;
        }
    }
    uint64_t weight = sums[CHANNEL_ALPHA];
    return weight ? pixel_of((unsigned)(sums[CHANNEL_RED] / weight),
                             (unsigned)(sums[CHANNEL_GREEN] / weight),
                             (unsigned)(sums[CHANNEL_BLUE] / weight), (unsigned)(weight / count))
                  : 0;
}

struct swatch_maker {
    const struct scene *scene;
    struct image_loader *loader;
    const struct reporter *reporter;
};

/* Clear if the type has no symbol, or its file is missing. */
static bool find_symbol_colour(const struct swatch_maker *maker, const struct terrain_type *type,
                               uint32_t *colour)
{
    const struct ruleset *set = maker->scene->match->set;
    *colour = 0;
    if (!type || !type->symbol)
        return true;
    struct buffer path = {0};
    buffer_printf(&path, "terrain/%s.png", ruleset_text(set, type->symbol));
    struct origin_chain chain;
    struct bitmap image;
    enum image_result result = IMAGE_FAILED;
    if (path.failed)
        report_no_memory(maker->reporter);
    else
        result = image_load(maker->loader, buffer_text(&path), &image,
                            ruleset_origin(set, type->place, &chain), maker->reporter);
    buffer_release(&path);
    if (result == IMAGE_LOADED) {
        *colour = average_of(&image, true);
        bitmap_release(&image);
    }
    return result != IMAGE_FAILED;
}

static bool find_drawn_colour(const struct swatch_maker *maker, struct terrain terrain,
                              uint32_t *colour)
{
    struct map *map = map_new(SAMPLE_SIDE, SAMPLE_SIDE, terrain, NULL, maker->reporter);
    struct scene sample;
    struct match *match = scene_match(&sample, maker->scene->match->set, maker->scene->art, map,
                                      (struct look){0}, maker->reporter);
    struct bitmap image = {0};
    bool is_drawn = match && bitmap_create(&image, HEX_SIZE_PX, HEX_SIZE_PX, NULL, maker->reporter);
    if (is_drawn) {
        struct hex middle = {SAMPLE_SIDE / 2, SAMPLE_SIDE / 2};
        struct picture picture = scene_picture(&sample);
        struct canvas canvas = canvas_of(&image);
        canvas.area.x = hex_left_px(middle);
        canvas.area.y = hex_top_px(middle);
        is_drawn = picture_draw(&picture, &canvas, 1, maker->reporter);
    }
    if (is_drawn)
        *colour = average_of(&image, false);
    bitmap_release(&image);
    match_free(match);
    map_free(map);
    return is_drawn;
}

static bool find_colour(const struct swatch_maker *maker, struct terrain terrain, uint32_t *colour)
{
    struct terrain_types types = terrain_types_of(maker->scene->match->set, terrain);
    uint32_t overlay;
    if (!find_symbol_colour(maker, types.base, colour) ||
        !find_symbol_colour(maker, types.overlay, &overlay))
        return false;
    if (!pixel_alpha(*colour))
        return find_drawn_colour(maker, terrain, colour);
    *colour = pixel_with_alpha(*colour, 255);
    struct canvas dot = {{0, 0, 1, 1}, colour, 1};
    fill_rect(&dot, dot.area, overlay);
    return true;
}

bool minimap_init(struct minimap *minimap, const struct scene *scene,
                  const struct reporter *reporter)
{
    const struct map *map = scene->match->map;
    const struct ruleset *set = scene->match->set;
    *minimap = (struct minimap){map, calloc(map->codes.count, sizeof *minimap->swatches)};
    struct swatch_maker maker = {scene, image_loader_new(&set->image_sources), reporter};
    bool is_ready = (minimap->swatches && maker.loader) || report_no_memory(reporter);
    for (size_t i = 0; is_ready && i < map_hex_count(map); i++) {
        struct minimap_swatch *swatch = &minimap->swatches[map->cells[i]];
        struct terrain terrain = map->codes.items[map->cells[i]].terrain;
        if (swatch->colour)
            continue;
        is_ready = find_colour(&maker, terrain, &swatch->colour);
        swatch->colour = pixel_with_alpha(swatch->colour, 255);
        swatch->roles = terrain_roles(set, terrain);
    }
    image_loader_free(maker.loader);
    return is_ready;
}

void minimap_release(struct minimap *minimap)
{
    free(minimap->swatches);
    *minimap = (struct minimap){0};
}

/* A keep has a square, and a village a disc. `x` and `y` count from the hex's middle. */
static uint32_t marked_colour(struct minimap_swatch swatch, double x, double y, bool has_shape)
{
    bool is_keep = swatch.roles & ROLE_KEEP;
    double beyond_px =
        is_keep ? fmax(fabs(x), fabs(y)) - KEEP_RADIUS_PX : hypot(x, y) - VILLAGE_RADIUS_PX;
    if (beyond_px <= 0 || !has_shape)
        return is_keep ? KEEP_COLOUR : VILLAGE_COLOUR;
    return beyond_px <= MARK_RIM_PX ? RIM_COLOUR : swatch.colour;
}

/* Of a point of the full picture. */
static uint32_t colour_at(const struct minimap *minimap, double x, double y, bool marks_have_shape)
{
    const struct map *map = minimap->map;
    struct hex hex = hex_at_pixel((int)x, (int)y);
    struct hex nearest = {int_clamp(hex.x, 0, map->width - 1),
                          int_clamp(hex.y, 0, map->height - 1)};
    struct minimap_swatch swatch = minimap->swatches[map->cells[map_index(map, nearest)]];
    if (!swatch.roles || !map_is_inner(map, hex))
        return swatch.colour;
    return marked_colour(swatch, x - hex_left_px(hex) - HEX_SIZE_PX / 2.0,
                         y - hex_top_px(hex) - HEX_SIZE_PX / 2.0, marks_have_shape);
}

static bool draw_minimap(const void *context, const struct canvas *canvas,
                         const struct reporter *reporter)
{
    (void)reporter;
    const struct sized_minimap *sized = context;
    double step_x = (double)map_picture_width_px(sized->minimap->map) / sized->width;
    double step_y = (double)map_picture_height_px(sized->minimap->map) / sized->height;
    bool marks_have_shape = HEX_SIZE_PX / step_y >= SMALLEST_MARKED_HEX_PX;
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            *canvas_at(canvas, x, y) =
                colour_at(sized->minimap, (x + 0.5) * step_x, (y + 0.5) * step_y, marks_have_shape);
    return true;
}

struct picture minimap_picture(const struct sized_minimap *sized)
{
    return (struct picture){sized->width, sized->height, false, draw_minimap, sized};
}
