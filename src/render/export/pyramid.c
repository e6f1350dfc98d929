/* Each level is drawn from the scene, not from the level below, so no level is ever held. */
#include "render/export/pyramid.h"

#include "base/workers.h"

#include <math.h>
#include <stdio.h>

enum { TILE_NAME_BYTES = 48 };

struct level {
    int number, columns, rows;
    struct framed_scene framed;
    struct picture picture;
};

struct pyramid {
    const struct pyramid_plan *plan;
    struct file_set *files;
    const char *prefix;
    const struct meter *meter;
    const struct reporter *reporter;
    double tile_count;
    struct level level;
};

struct tile {
    const struct picture *level;
    struct rect area; /* it may reach beyond the level */
};

static int tiles_along(int side_px)
{
    return (side_px + PYRAMID_TILE_PX - 1) / PYRAMID_TILE_PX;
}

static int deepest_level(const struct pyramid_plan *plan)
{
    int level = 0;
    while (PYRAMID_TILE_PX << level <
           int_max(plan->framing.region.width, plan->framing.region.height))
        level++;
    return level;
}

struct pyramid_shape pyramid_shape_of(const struct pyramid_plan *plan)
{
    return (struct pyramid_shape){plan->framing.region.width, plan->framing.region.height,
                                  deepest_level(plan), plan->encoding.format};
}

static struct framing framing_of_level(const struct pyramid_plan *plan, const struct map *map,
                                       int level)
{
    struct framing framing = plan->framing;
    framing.scale = ldexp(framing.scale, level - deepest_level(plan));
    framing.region = framing_whole(map, framing.scale);
    return framing;
}

static struct rect part_in_level(const struct tile *tile, struct rect area)
{
    return rect_intersect(area, (struct rect){0, 0, tile->level->width, tile->level->height});
}

static bool draw_tile(const void *context, const struct canvas *canvas,
                      const struct reporter *reporter)
{
    const struct tile *tile = context;
    struct canvas whole = *canvas;
    whole.area.x += tile->area.x;
    whole.area.y += tile->area.y;
    struct canvas part = {part_in_level(tile, whole.area), whole.pixels, whole.stride_px};
    if (part.area.width && part.area.height &&
        !tile->level->draw(tile->level->context, &part, reporter))
        return false;
    for (int y = 0; y < whole.area.height; y++) {
        uint32_t *row = whole.pixels + (size_t)y * whole.stride_px;
        int drawn = y < part.area.height ? part.area.width : 0;
        for (int x = 0; x < drawn; x++)
            row[x] = pixel_with_alpha(row[x], 255);
        for (int x = drawn; x < whole.area.width; x++)
            row[x] = PYRAMID_MARGIN_COLOUR;
    }
    return true;
}

static bool write_tile(void *context, size_t number, unsigned worker)
{
    (void)worker;
    const struct pyramid *pyramid = context;
    const struct level *level = &pyramid->level;
    int x = (int)(number / (size_t)level->rows);
    int y = (int)(number % (size_t)level->rows);
    struct tile tile = {
        &level->picture,
        {x * PYRAMID_TILE_PX, y * PYRAMID_TILE_PX, PYRAMID_TILE_PX, PYRAMID_TILE_PX}};
    struct rect part = part_in_level(&tile, tile.area);
    struct encoding encoding = pyramid->plan->encoding;
    encoding.threads = 1;
    bool has_alpha =
        encoding.format != FORMAT_JPEG && int_min(part.width, part.height) < PYRAMID_TILE_PX;
    struct picture picture = {PYRAMID_TILE_PX, PYRAMID_TILE_PX, has_alpha, draw_tile, &tile};

    char name[OS_PATH_BYTES + TILE_NAME_BYTES];
    snprintf(name, sizeof name, "%s%d/%d/%d.%s", pyramid->prefix, level->number, x, y,
             format_ending(encoding.format));
    bool written = picture_write_and_close(&picture, file_set_add(pyramid->files, name), encoding,
                                           pyramid->reporter);
    meter_advance(pyramid->meter, 1 / pyramid->tile_count);
    return written;
}

bool pyramid_add_tiles(const struct scene *scene, const struct pyramid_plan *plan,
                       struct file_set *files, const char *prefix, const struct meter *meter,
                       const struct reporter *reporter)
{
    struct pyramid pyramid = {plan, files, prefix, meter, reporter, .tile_count = 0};
    int deepest = deepest_level(plan);
    for (int number = 0; number <= deepest; number++) {
        struct rect whole = framing_of_level(plan, scene->match->map, number).region;
        pyramid.tile_count += (double)tiles_along(whole.width) * tiles_along(whole.height);
    }
    struct level *level = &pyramid.level;
    for (level->number = 0; level->number <= deepest; level->number++) {
        level->picture = framed_picture(&level->framed, scene,
                                        framing_of_level(plan, scene->match->map, level->number));
        level->columns = tiles_along(level->picture.width);
        level->rows = tiles_along(level->picture.height);
        if (!workers_run(plan->encoding.threads, (size_t)level->columns * (size_t)level->rows,
                         write_tile, &pyramid))
            return false;
    }
    return true;
}

bool pyramid_each_tile(const struct map *map, const struct pyramid_plan *plan, const char *prefix,
                       bool (*visit)(struct file_set *files, const char *name),
                       struct file_set *files)
{
    for (int level = 0; level <= deepest_level(plan); level++) {
        struct rect whole = framing_of_level(plan, map, level).region;
        int rows = tiles_along(whole.height);
        for (int tile = 0; tile < tiles_along(whole.width) * rows; tile++) {
            char name[OS_PATH_BYTES + TILE_NAME_BYTES];
            snprintf(name, sizeof name, "%s%d/%d/%d.%s", prefix, level, tile / rows, tile % rows,
                     format_ending(plan->encoding.format));
            if (!visit(files, name))
                return false;
        }
    }
    return true;
}

/* Takes a number below `end`, written as a tile's name has it, and what follows up to `separator`.
 */
static bool take_number(struct slice *rest, char separator, int end, int *number)
{
    struct slice digits;
    int64_t value;
    if (!slice_split(rest, separator, &digits) || !slice_to_integer(digits, 0, end - 1, &value))
        return false;
    char plain[TILE_NAME_BYTES];
    snprintf(plain, sizeof plain, "%d", *number = (int)value);
    return slice_is(digits, plain);
}

/* A level's side was rounded from the exact scale, which a page does not give; so this rounds up.
 */
static int most_tiles_along(int deepest_side_px, int levels_above)
{
    return tiles_along((int)ceil(ldexp(deepest_side_px, -levels_above)));
}

bool pyramid_has_name(const struct pyramid_shape *shape, const char *name, bool is_folder)
{
    struct slice rest = slice_of(name);
    int level;
    int place;
    if (!take_number(&rest, '/', shape->deepest + 1, &level))
        return false;
    int above = shape->deepest - level;
    if (rest.data && !take_number(&rest, '/', most_tiles_along(shape->width, above), &place))
        return false;
    if (is_folder)
        return !rest.data;
    return take_number(&rest, '.', most_tiles_along(shape->height, above), &place) &&
           slice_is(rest, format_ending(shape->format));
}
