#include "workspace/live/brushes.h"

#include "render/compose.h"

enum { SAMPLE_SIDE = 7 };

static bool add_brush(brush_list *brushes, struct terrain terrain, const struct terrain_type *type)
{
    for (size_t i = 0; i < brushes->count; i++)
        if (terrain_equals(brushes->items[i].terrain, terrain))
            return true;
    return strchr(terrain_format(terrain).text, '*') ||
           ARRAY_PUSH(brushes, (struct brush){terrain, .type = type});
}

static bool is_added_type(const struct ruleset *set, const struct terrain_type *type)
{
    uint32_t place = ruleset_outermost(set, type->place);
    return place != NONE && set->files.items[set->places.items[place].file].owner != OWNER_BASE;
}

bool brushes_fill(brush_list *brushes, const struct edition *edition,
                  const struct reporter *reporter)
{
    const struct ruleset *set = edition->rules->set;
    brushes_release(brushes);
    bool filled = true;
    for (size_t i = 0; filled && i < set->types.count; i++)
        if (is_added_type(set, &set->types.items[i]))
            filled = add_brush(brushes, set->types.items[i].code, &set->types.items[i]);
    for (size_t i = 0; filled && i < set->types.count; i++)
        filled = add_brush(brushes, set->types.items[i].code, &set->types.items[i]);
    for (size_t i = 0; filled && !set->types.count && i < edition->map->codes.count; i++)
        if (!terrain_equals(edition->map->codes.items[i].terrain, NULL_TERRAIN))
            filled = add_brush(brushes, edition->map->codes.items[i].terrain, NULL);
    return filled || report_no_memory(reporter);
}

void brushes_release(brush_list *brushes)
{
    for (size_t i = 0; i < brushes->count; i++)
        bitmap_release(&brushes->items[i].thumbnail);
    free(brushes->items);
    *brushes = (brush_list){0};
}

static bool has_in_any_case(const char *text, struct slice word)
{
    for (; *text; text++) {
        size_t same = 0;
        while (same < word.size && to_lower(text[same]) == to_lower(word.data[same]))
            same++;
        if (same == word.size)
            return true;
    }
    return false;
}

bool brush_answers_to(const struct brush *brush, const struct ruleset *set, const char *search)
{
    const struct terrain_type *type = brush->type;
    struct slice rest = slice_of(search);
    for (struct slice word; slice_next_item(&rest, ' ', &word);)
        if (!has_in_any_case(terrain_format(brush->terrain).text, word) &&
            !(type && (has_in_any_case(ruleset_text(set, type->name), word) ||
                       has_in_any_case(ruleset_text(set, type->id), word))))
            return false;
    return true;
}

/* The middle hex of a small map that has nothing else. An overlay stands on grass. */
static void draw_thumbnail(struct bitmap *thumbnail, struct terrain terrain,
                           struct loaded_rules *rules)
{
    struct terrain grass;
    if (terrain.base == NO_LAYER && terrain_parse(SLICE("Gg"), &grass))
        terrain.base = grass.base;
    struct map *map = map_new(SAMPLE_SIDE, SAMPLE_SIDE, terrain, NULL, NULL);
    struct scene scene;
    struct match *match = scene_match(&scene, rules->set, rules->art, map, (struct look){0}, NULL);
    if (match && bitmap_create(thumbnail, HEX_SIZE_PX, HEX_SIZE_PX, NULL, NULL)) {
        struct hex middle = {SAMPLE_SIDE / 2, SAMPLE_SIDE / 2};
        struct picture picture = scene_picture(&scene);
        struct canvas canvas = canvas_of(thumbnail);
        canvas.area.x = hex_left_px(middle);
        canvas.area.y = hex_top_px(middle);
        bool is_drawn = picture_draw(&picture, &canvas, 1, NULL);
        for (int y = 0; y < HEX_SIZE_PX; y++) {
            uint32_t *row = bitmap_row(thumbnail, y);
            for (int x = 0; x < HEX_SIZE_PX; x++) {
                bool is_inside = int_min(x, HEX_SIZE_PX - 1 - x) >= hex_mask_inset_px(y);
                row[x] = is_drawn && is_inside ? pixel_with_alpha(row[x], 255) : 0;
            }
        }
    }
    match_free(match);
    map_free(map);
}

const struct bitmap *brush_thumbnail(struct brush *brush, struct loaded_rules *rules)
{
    if (!brush->is_drawn)
        draw_thumbnail(&brush->thumbnail, brush->terrain, rules);
    brush->is_drawn = true;
    return &brush->thumbnail;
}
