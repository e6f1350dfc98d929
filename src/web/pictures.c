/* The requests for pixels. */
#include "render/camera/clipped.h"
#include "render/framing.h"
#include "scenario/markup.h"
#include "web/exchange.h"

/* It must stay where it is. */
struct viewed_map {
    struct view_choice choice;
    struct scene scene;
    struct framed_scene framed;
    struct marked_map marked;
    double scale;
    struct picture picture; /* all of it */
};

static bool mark_contests(struct exchange *exchange, struct viewed_map *viewed)
{
    const struct edition *edition = exchange->engine->desk.edition;
    struct contention_report *contests = &exchange->engine->contests;
    if (!contests->set &&
        !contention_report_init(contests, edition->rules->set, &edition->scene,
                                (struct contest_query){0}, 1, &exchange->reporter)) {
        contention_report_release(contests);
        *contests = (struct contention_report){0};
        return false;
    }
    struct picture terrain = viewed->picture;
    viewed->picture = contention_report_picture(&viewed->marked, contests, viewed->scale);
    viewed->marked.terrain = terrain;
    return true;
}

static bool view_map(struct exchange *exchange, struct viewed_map *viewed)
{
    const char *scale = field_text(exchange, "scale");
    viewed->scale = 1;
    if (scale && !(slice_to_real(slice_of(scale), &viewed->scale) && viewed->scale > 0 &&
                   viewed->scale <= 1))
        return report_error(&exchange->reporter, NULL, CODE_USAGE,
                            "scale takes a number above 0 and up to 1, not '%s'", scale);
    if (!field_scene(exchange, &viewed->choice, &viewed->scene))
        return false;
    struct framing framing = {viewed->scale, framing_whole(viewed->scene.match->map, viewed->scale),
                              field_is_true(exchange, "view.grid"),
                              field_is_true(exchange, "view.coordinates"), NULL};
    viewed->picture = framed_picture(&viewed->framed, &viewed->scene, framing);
    return !field_is_true(exchange, "view.contests") || mark_contests(exchange, viewed);
}

bool answer_draw(struct exchange *exchange)
{
    struct viewed_map viewed;
    struct rect area = {0};
    if (!field_rect(exchange, "", &area) ||
        !bitmap_check_size(area.width, area.height, SLICE("the area"), NULL, &exchange->reporter) ||
        !view_map(exchange, &viewed))
        return false;
    struct buffer *bytes = exchange->bytes;
    size_t size = (size_t)area.width * (size_t)area.height * sizeof(uint32_t);
    if (!buffer_reserve(bytes, size))
        return report_no_memory(&exchange->reporter);
    bytes->size = size;
    struct canvas canvas = {area, (void *)bytes->data, (size_t)area.width};
    if (!picture_draw_clipped(&viewed.picture, &canvas, 1, &exchange->reporter))
        return false;
    const struct map *map = viewed.scene.match->map;
    desk_note_seen(&exchange->engine->desk, &viewed.choice,
                   scaled_hexes_near(area, viewed.scale, map->width, map->height));
    reply_rect(exchange, NULL, area);
    return true;
}

bool answer_png(struct exchange *exchange)
{
    struct viewed_map viewed;
    return view_map(exchange, &viewed) &&
           picture_check_size(viewed.picture.width, viewed.picture.height, FORMAT_PNG,
                              "a smaller scale", NULL, &exchange->reporter) &&
           picture_encode(&viewed.picture, exchange->bytes,
                          (struct encoding){FORMAT_PNG, .threads = 1}, &exchange->reporter);
}

static bool require_brushes(struct exchange *exchange)
{
    struct engine *engine = exchange->engine;
    return require_edition(exchange) &&
           (engine->brushes.count ||
            brushes_fill(&engine->brushes, engine->desk.edition, &exchange->reporter));
}

bool answer_palette(struct exchange *exchange)
{
    if (!require_brushes(exchange))
        return false;
    const brush_list *brushes = &exchange->engine->brushes;
    const struct ruleset *set = exchange->engine->desk.edition->rules->set;
    const char *search = field_text(exchange, "search");
    struct json *json = &exchange->reply;
    struct arena arena = {0};
    json_open(json, NULL, '[');
    for (const struct brush *brush = brushes->items; brush < brushes->items + brushes->count;
         brush++) {
        if (search && !brush_answers_to(brush, set, search))
            continue;
        const char *name =
            brush->type ? markup_to_plain(&arena, ruleset_slice(set, brush->type->name)) : "";
        json->out->failed |= !name;
        json_open(json, NULL, '{');
        json_string(json, "terrain", terrain_format(brush->terrain).text);
        json_string(json, "name", name);
        json_close(json, '}');
    }
    json_close(json, ']');
    arena_release(&arena);
    return true;
}

bool answer_swatch(struct exchange *exchange)
{
    struct brush brush = {0};
    if (!require_edition(exchange) || !field_terrain(exchange, &brush.terrain))
        return false;
    const struct bitmap *swatch = brush_thumbnail(&brush, exchange->engine->desk.edition->rules);
    bool is_drawn = swatch->width ||
                    report_error(&exchange->reporter, NULL, CODE_NOT_DRAWN,
                                 "these rules cannot draw %s", terrain_format(brush.terrain).text);
    reply_pixels(exchange, swatch);
    bitmap_release(&brush.thumbnail);
    return is_drawn;
}

bool answer_layer(struct exchange *exchange)
{
    struct view_choice choice;
    struct scene scene;
    struct hex hex;
    shown_images stack = {0};
    int64_t index = 0;
    struct bitmap layer = {0};
    const struct reporter *reporter = &exchange->reporter;
    bool is_drawn =
        field_scene(exchange, &choice, &scene) && field_hex(exchange, "", &hex) &&
        map_require_hex(scene.match->map, hex, reporter) &&
        scene_stack(&scene, hex, STACK_WHOLE, &stack, reporter) &&
        (stack.count || report_error(reporter, NULL, CODE_USAGE, "this hex has no images")) &&
        field_integer(exchange, "index", 0, (int64_t)stack.count - 1, &index) &&
        piece_to_bitmap(stack.items[index].piece, &layer, reporter);
    reply_pixels(exchange, &layer);
    bitmap_release(&layer);
    free(stack.items);
    return is_drawn;
}
