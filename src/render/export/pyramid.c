/* Each level is drawn from the scene, not from the level below, so no level is ever held. */
#include "render/export/pyramid.h"

#include "base/folders.h"
#include "base/workers.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>

struct level {
    int number, columns, rows;
    struct framed_scene framed;
    struct picture picture;
};

struct pyramid {
    const struct pyramid_plan *plan;
    const char *folder;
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

int pyramid_deepest_level(const struct pyramid_plan *plan)
{
    int level = 0;
    while (PYRAMID_TILE_PX << level <
           int_max(plan->framing.region.width, plan->framing.region.height))
        level++;
    return level;
}

const char *format_ending(enum picture_format format)
{
    static const char *const endings[] = {
        [FORMAT_PNG] = "png", [FORMAT_JPEG] = "jpg", [FORMAT_WEBP] = "webp"};
    return endings[format];
}

static struct framing framing_of_level(const struct pyramid_plan *plan, const struct map *map,
                                       int level)
{
    struct framing framing = plan->framing;
    framing.scale = ldexp(framing.scale, level - pyramid_deepest_level(plan));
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

    struct buffer path = {0};
    buffer_printf(&path, "%s/%d/%d/%d.%s", pyramid->folder, level->number, x, y,
                  format_ending(encoding.format));
    bool written = path.failed
                       ? report_no_memory(pyramid->reporter)
                       : picture_write(&picture, buffer_text(&path), encoding, pyramid->reporter);
    buffer_release(&path);
    meter_advance(pyramid->meter, 1 / pyramid->tile_count);
    return written;
}

static bool create_columns(const struct pyramid *pyramid)
{
    struct buffer path = {0};
    bool created = true;
    for (int x = 0; created && x < pyramid->level.columns; x++) {
        path.size = 0;
        buffer_printf(&path, "%s/%d/%d", pyramid->folder, pyramid->level.number, x);
        created = path.failed ? report_no_memory(pyramid->reporter)
                              : folder_create(buffer_text(&path), pyramid->reporter);
    }
    buffer_release(&path);
    return created;
}

bool pyramid_write_tiles(const struct scene *scene, const struct pyramid_plan *plan,
                         const char *folder, const struct meter *meter,
                         const struct reporter *reporter)
{
    struct pyramid pyramid = {plan, folder, meter, reporter, .tile_count = 0};
    int deepest = pyramid_deepest_level(plan);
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
        if (!create_columns(&pyramid) ||
            !workers_run(plan->encoding.threads, (size_t)level->columns * (size_t)level->rows,
                         write_tile, &pyramid))
            return false;
    }
    return true;
}

/* Removes a column's tiles from `row` down, and its folder if that leaves it empty. */
static bool remove_rows(const char *column, int row, const char *ending,
                        const struct reporter *reporter)
{
    char path[OS_PATH_BYTES];
    for (; snprintf(path, sizeof path, "%s/%d.%s", column, row, ending) < OS_PATH_BYTES; row++) {
        int error = os_remove(path);
        if (!error)
            continue;
        if (error != ENOENT)
            return report_error(reporter, IN_FILE(path), CODE_CANNOT_WRITE,
                                "cannot remove this tile of the earlier pyramid: %s",
                                strerror(error));
        break;
    }
    os_remove(column);
    return true;
}

bool pyramid_remove_leftovers(const struct map *map, const struct pyramid_plan *plan,
                              struct earlier_pyramid earlier, const char *folder,
                              const struct reporter *reporter)
{
    for (int level = 0; level < earlier.level_count; level++) {
        struct rect kept = {0};
        if (level <= pyramid_deepest_level(plan) && earlier.format == plan->encoding.format)
            kept = framing_of_level(plan, map, level).region;
        char path[OS_PATH_BYTES];
        for (int x = 0; snprintf(path, sizeof path, "%s/%d/%d", folder, level, x) < OS_PATH_BYTES &&
                        os_status(path).kind == OS_FOLDER;
             x++)
            if (!remove_rows(path, x < tiles_along(kept.width) ? tiles_along(kept.height) : 0,
                             format_ending(earlier.format), reporter))
                return false;
        if (snprintf(path, sizeof path, "%s/%d", folder, level) < OS_PATH_BYTES)
            os_remove(path);
    }
    return true;
}
