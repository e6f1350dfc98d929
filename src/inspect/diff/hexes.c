#include "inspect/diff/hexes.h"

#include "render/compose.h"

enum { BLOCK_WIDTH_PX = 2048, BLOCK_HEIGHT_PX = 8 * HEX_SIZE_PX };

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

static bool compare_pictures(struct hexes_diff *diff, unsigned threads,
                             const struct reporter *reporter)
{
    struct picture before = scene_picture(diff->old_scene);
    struct picture after = scene_picture(diff->new_scene);
    struct rect common = {0, 0, int_min(before.width, after.width),
                          int_min(before.height, after.height)};
    size_t block_px = (size_t)BLOCK_WIDTH_PX * BLOCK_HEIGHT_PX;
    uint32_t *pixels = malloc(2 * block_px * sizeof *pixels);
    bool drawn = pixels || report_no_memory(reporter);
    for (int y = 0; drawn && y < common.height; y += BLOCK_HEIGHT_PX) {
        for (int x = 0; drawn && x < common.width; x += BLOCK_WIDTH_PX) {
            struct rect block = {x, y, BLOCK_WIDTH_PX, BLOCK_HEIGHT_PX};
            struct canvas old_block = {rect_intersect(common, block), pixels, BLOCK_WIDTH_PX};
            struct canvas new_block = {old_block.area, pixels + block_px, BLOCK_WIDTH_PX};
            drawn = picture_draw(&before, &old_block, threads, reporter) &&
                    picture_draw(&after, &new_block, threads, reporter);
            if (drawn)
                mark_pixels(diff, &old_block, &new_block);
        }
    }
    free(pixels);
    return drawn;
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
