#include "workspace/live/document.h"

#include "base/disk/files.h"
#include "base/numbers.h"
#include "map/map_file.h"
#include "os/files.h"
#include "workspace/live/new_file.h"

void document_release(struct document *document)
{
    map_free(document->map);
    map_free(document->baseline);
    free(document->path);
    free(document->changes.items);
    *document = (struct document){0};
}

static bool maps_equal(const struct map *a, const struct map *b)
{
    if (a->width != b->width || a->height != b->height || a->labels.count != b->labels.count)
        return false;
    for (size_t i = 0; i < map_hex_count(a); i++)
        if (!terrain_equals(a->codes.items[a->cells[i]].terrain,
                            b->codes.items[b->cells[i]].terrain))
            return false;
    /* Labels are in reading order in a file, and may not be in a generated map. */
    for (size_t i = 0; i < a->labels.count; i++) {
        struct map_label label = a->labels.items[i];
        bool found = false;
        for (size_t step = 0; !found && step < b->labels.count; step++) {
            struct map_label other = b->labels.items[(i + step) % b->labels.count];
            found = hex_equals(label.hex, other.hex) && strcmp(label.name, other.name) == 0;
        }
        if (!found)
            return false;
    }
    return true;
}

enum offer_result document_offer(struct document *document, struct map *map,
                                 const struct reporter *reporter)
{
    bool is_same = document->baseline && maps_equal(document->baseline, map);
    if (is_same || document_is_edited(document)) {
        map_free(map);
        return is_same ? OFFER_SAME : OFFER_CONFLICTS;
    }
    struct map *baseline = map_copy(map, reporter);
    if (!baseline) {
        map_free(map);
        return OFFER_FAILED;
    }
    map_free(document->map);
    map_free(document->baseline);
    document->map = map;
    document->baseline = baseline;
    document->changes.count = document->applied_count = document->saved_count = 0;
    document->is_in_stroke = false;
    return OFFER_TAKEN;
}

static bool paint_hex(struct document *document, struct hex hex, struct terrain brush,
                      const struct reporter *reporter)
{
    struct map *map = document->map;
    struct terrain old = map_get(map, hex);
    if (brush.base == NO_LAYER)
        brush.base = old.base;
    if (!map_contains(map, hex) || terrain_equals(old, brush))
        return false;
    if (!ARRAY_RESERVE(&document->changes, 1))
        return report_no_memory(reporter);
    size_t cell = map_index(map, hex);
    struct cell_change change = {(uint32_t)cell, map->cells[cell], !document->is_in_stroke};
    if (!map_set(map, hex, brush, reporter))
        return false;
    if (document->saved_count > document->applied_count)
        document->saved_count = SIZE_MAX;
    document->changes.items[document->applied_count++] = change;
    document->changes.count = document->applied_count;
    document->is_in_stroke = true;
    return true;
}

static bool stamp_on(struct document *document, struct hex middle, struct stamp stamp,
                     const struct reporter *reporter)
{
    bool changed = false;
    for (int x = middle.x - stamp.radius; x <= middle.x + stamp.radius; x++)
        for (int y = middle.y - stamp.radius; y <= middle.y + stamp.radius; y++)
            if (hex_distance(middle, (struct hex){x, y}) <= stamp.radius)
                changed |= paint_hex(document, (struct hex){x, y}, stamp.terrain, reporter);
    return changed;
}

bool document_paint(struct document *document, struct hex from, struct hex to, struct stamp stamp,
                    const struct reporter *reporter)
{
    int steps = int_max(1, hex_distance(from, to));
    int64_t across_px = hex_left_px(to) - hex_left_px(from);
    int64_t down_px = hex_top_px(to) - hex_top_px(from);
    bool changed = false;
    for (int step = 0; step <= steps; step++) {
        struct hex hex =
            hex_at_pixel(hex_left_px(from) + HEX_SIZE_PX / 2 + (int)(across_px * step / steps),
                         hex_top_px(from) + HEX_SIZE_PX / 2 + (int)(down_px * step / steps));
        changed |= stamp_on(document, hex, stamp, reporter);
    }
    return changed;
}

void document_end_stroke(struct document *document)
{
    document->is_in_stroke = false;
}

static void swap_code(struct map *map, struct cell_change *change)
{
    uint16_t code = map->cells[change->cell];
    map->cells[change->cell] = change->other_code;
    change->other_code = code;
}

bool document_undo(struct document *document)
{
    document_end_stroke(document);
    if (!document->applied_count)
        return false;
    struct cell_change *change;
    do {
        change = &document->changes.items[--document->applied_count];
        swap_code(document->map, change);
    } while (!change->starts_stroke);
    return true;
}

bool document_redo(struct document *document)
{
    if (document->applied_count == document->changes.count)
        return false;
    do
        swap_code(document->map, &document->changes.items[document->applied_count++]);
    while (document->applied_count < document->changes.count &&
           !document->changes.items[document->applied_count].starts_stroke);
    return true;
}

static bool has_changed_on_disk(const struct document *document)
{
    if (os_status(document->path).kind == OS_NOTHING)
        return false;
    struct map *on_disk = map_read(document->path, NULL);
    bool has_changed = !on_disk || !maps_equal(on_disk, document->baseline);
    map_free(on_disk);
    return has_changed;
}

static bool write_new_file(struct document *document, const struct reporter *reporter)
{
    struct slice stem = slice_of(document->path ? document->path : "untitled");
    const char *dot = strrchr(path_base_name(stem.data), '.');
    if (dot)
        stem = slice_between(stem.data, dot);
    char *path = new_file_claim(stem, ".map", reporter);
    if (!path)
        return false;
    if (!map_write(document->map, path, reporter)) {
        os_remove(path);
        free(path);
        return false;
    }
    free(document->path);
    document->path = path;
    return true;
}

enum save_result document_save(struct document *document, enum save_mode mode,
                               const struct reporter *reporter)
{
    document_end_stroke(document);
    bool is_new =
        mode == SAVE_AS_NEW || !document->path || !path_has_ending(document->path, ".map");
    if (!is_new && mode == SAVE_CAREFULLY && has_changed_on_disk(document))
        return SAVE_CONFLICTS;
    struct map *baseline = map_copy(document->map, reporter);
    if (!baseline || !(is_new ? write_new_file(document, reporter)
                              : map_write(document->map, document->path, reporter))) {
        map_free(baseline);
        return SAVE_FAILED;
    }
    map_free(document->baseline);
    document->baseline = baseline;
    document->saved_count = document->applied_count;
    return SAVE_DONE;
}
