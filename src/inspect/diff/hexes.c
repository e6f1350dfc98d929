/* The picture is cut into square blocks. A block is suspect if it is within reach of a hex whose
 * images differ. Only suspect blocks are drawn, for both scenes, and their pixels decide. */
#include "inspect/diff/hexes.h"

#include "base/workers.h"
#include "os/threads.h"
#include "render/comparer.h"
#include "render/compose.h"

#include <stdatomic.h>

enum { BLOCK_PX = 3 * HEX_SIZE_PX };

/* One thread's. */
struct scratch {
    struct comparer comparer;
    uint32_t before[BLOCK_PX * BLOCK_PX], after[BLOCK_PX * BLOCK_PX];
};

struct search {
    struct hexes_diff *diff;
    struct picture before, after;
    struct rect common; /* the pixels that both pictures have */
    size_t block_columns;
    atomic_bool *is_suspect; /* by block, row by row */
    struct scratch *scratches;
    os_mutex lock; /* for the diff's marks */
    const struct reporter *reporter;
};

/* The picture's rim shows slivers of hexes beyond the map, which count for the nearest. */
static void mark(struct hexes_diff *diff, struct hex hex, enum hex_change change)
{
    size_t x = (size_t)int_clamp(hex.x, 0, diff->width - 1);
    size_t y = (size_t)int_clamp(hex.y, 0, diff->height - 1);
    uint8_t *changes = &diff->changes[y * (size_t)diff->width + x];
    diff->changed_count += !*changes;
    *changes |= (uint8_t)change;
}

static void mark_pixels(struct hexes_diff *diff, const struct canvas *before,
                        const struct canvas *after)
{
    struct rect area = before->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *old_row = canvas_at(before, area.x, y);
        const uint32_t *new_row = canvas_at(after, area.x, y);
        for (int x = 0; x < area.width; x++)
            if (pixels_differ(old_row[x], new_row[x]))
                mark(diff, hex_at_pixel(area.x + x, y), CHANGED_PIXELS);
    }
}

static void suspect_area(struct search *search, struct rect area)
{
    area = rect_intersect(area, search->common);
    if (!area.width || !area.height)
        return;
    for (int y = area.y / BLOCK_PX; y * BLOCK_PX < area.y + area.height; y++)
        for (int x = area.x / BLOCK_PX; x * BLOCK_PX < area.x + area.width; x++)
            search->is_suspect[(size_t)y * search->block_columns + (size_t)x] = true;
}

static bool suspect_row(void *context, size_t row, unsigned worker)
{
    struct search *search = context;
    const struct hexes_diff *diff = search->diff;
    for (struct hex hex = {0, (int)row}; hex.x < diff->width; hex.x++) {
        struct rect reach;
        if (!hex_compare(&search->scratches[worker].comparer, diff->old_scene, diff->new_scene, hex,
                         &reach, search->reporter))
            return false;
        suspect_area(search, reach);
    }
    return true;
}

static bool backgrounds_equal(const struct bitmap *a, const struct bitmap *b)
{
    size_t bytes = (size_t)a->width * (size_t)a->height * sizeof *a->pixels;
    return a->width == b->width && a->height == b->height &&
           (!bytes || memcmp(a->pixels, b->pixels, bytes) == 0);
}

static bool find_suspects(struct search *search, unsigned threads)
{
    const struct hexes_diff *diff = search->diff;
    if (backgrounds_equal(diff->old_scene->background, diff->new_scene->background))
        return workers_run(threads, (size_t)diff->height, suspect_row, search);
    suspect_area(search, search->common);
    return true;
}

static bool compare_block(void *context, size_t number, unsigned worker)
{
    struct search *search = context;
    if (!search->is_suspect[number])
        return true;
    struct rect block = {(int)(number % search->block_columns) * BLOCK_PX,
                         (int)(number / search->block_columns) * BLOCK_PX, BLOCK_PX, BLOCK_PX};
    struct scratch *scratch = &search->scratches[worker];
    struct canvas before = {rect_intersect(search->common, block), scratch->before, BLOCK_PX};
    struct canvas after = {before.area, scratch->after, BLOCK_PX};
    if (!search->before.draw(search->before.context, &before, search->reporter) ||
        !search->after.draw(search->after.context, &after, search->reporter))
        return false;
    os_mutex_lock(&search->lock);
    mark_pixels(search->diff, &before, &after);
    os_mutex_unlock(&search->lock);
    return true;
}

static bool compare_pictures(struct hexes_diff *diff, unsigned threads,
                             const struct reporter *reporter)
{
    struct search search = {diff, scene_picture(diff->old_scene), scene_picture(diff->new_scene),
                            .lock = OS_MUTEX_INIT, .reporter = reporter};
    search.common = (struct rect){0, 0, int_min(search.before.width, search.after.width),
                                  int_min(search.before.height, search.after.height)};
    search.block_columns = (size_t)search.common.width / BLOCK_PX + 1;
    size_t blocks = search.block_columns * ((size_t)search.common.height / BLOCK_PX + 1);
    search.is_suspect = calloc(blocks, sizeof *search.is_suspect);
    search.scratches = calloc(threads, sizeof *search.scratches);
    bool compared = search.is_suspect && search.scratches
                        ? find_suspects(&search, threads) &&
                              workers_run(threads, blocks, compare_block, &search)
                        : report_no_memory(reporter);
    for (unsigned i = 0; search.scratches && i < threads; i++)
        comparer_release(&search.scratches[i].comparer);
    free(search.scratches);
    free(search.is_suspect);
    return compared;
}

/* Marks the labels of `map` that `other` lacks. */
static bool mark_labels(struct hexes_diff *diff, const struct map *map, const struct map *other)
{
    struct names known = {0};
    struct buffer key = {0};
    for (size_t i = 0; !key.failed && i < other->labels.count + map->labels.count; i++) {
        bool is_other = i < other->labels.count;
        struct map_label label =
            is_other ? other->labels.items[i] : map->labels.items[i - other->labels.count];
        key.size = 0;
        buffer_printf(&key, "%d,%d %s", label.hex.x, label.hex.y, label.name);
        if (is_other)
            key.failed |= names_intern(&known, buffer_slice(&key)) == NO_NAME;
        else if (names_find(&known, buffer_slice(&key)) == NO_NAME)
            mark(diff, label.hex, CHANGED_LABELS);
    }
    bool marked = !key.failed;
    names_release(&known);
    buffer_release(&key);
    return marked;
}

bool hexes_diff_find(struct hexes_diff *diff, const struct scene *old_scene,
                     const struct scene *new_scene, unsigned threads,
                     const struct reporter *reporter)
{
    const struct map *before = old_scene->match->map;
    const struct map *after = new_scene->match->map;
    *diff = (struct hexes_diff){old_scene, new_scene, .width = int_max(before->width, after->width),
                                .height = int_max(before->height, after->height)};
    diff->changes = calloc((size_t)diff->width, (size_t)diff->height);
    if (!diff->changes || !mark_labels(diff, before, after) || !mark_labels(diff, after, before))
        return report_no_memory(reporter);
    for (struct hex hex = {0, 0}; hex.y < diff->height; hex.y++)
        for (hex.x = 0; hex.x < diff->width; hex.x++)
            if (!terrain_equals(map_get(before, hex), map_get(after, hex)))
                mark(diff, hex, CHANGED_TERRAIN);
    return compare_pictures(diff, threads, reporter);
}

void hexes_diff_release(struct hexes_diff *diff)
{
    free(diff->changes);
}
