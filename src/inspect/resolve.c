#include "inspect/resolve.h"

#include "base/escape.h"
#include "base/json.h"
#include "base/output.h"

struct named_flag {
    const char *name;
    uint32_t number;
};

struct listing {
    const struct scene *scene;
    ARRAY(struct named_flag) flags; /* those that some hex has, by name */
    shown_images stack;
    struct buffer text;
    struct json json;
};

static int compare_flags(const void *left, const void *right)
{
    return strcmp(((const struct named_flag *)left)->name,
                  ((const struct named_flag *)right)->name);
}

static bool collect_flags(struct listing *listing)
{
    const struct match *match = listing->scene->match;
    for (uint32_t flag = 0; flag < match->set->flags.count; flag++)
        if (match->flag_boards[flag] &&
            !ARRAY_PUSH(&listing->flags,
                        (struct named_flag){ruleset_flag_name(match->set, flag), flag}))
            return false;
    array_sort(listing->flags.items, listing->flags.count, sizeof(struct named_flag),
               compare_flags);
    return true;
}

static void list_as_json(struct listing *listing, struct hex hex)
{
    const struct match *match = listing->scene->match;
    struct json *json = &listing->json;
    json_open(json, NULL, '{');
    json_integer(json, "x", hex.x);
    json_integer(json, "y", hex.y);
    json_string(json, "terrain", terrain_format(map_get(match->map, hex)).text);
    json_open(json, "flags", '[');
    for (size_t i = 0; i < listing->flags.count; i++)
        if (match_has_flag(match, hex, listing->flags.items[i].number))
            json_string(json, NULL, listing->flags.items[i].name);
    json_close(json, ']');
    json_open(json, "images", '[');
    for (size_t i = 0; i < listing->stack.count; i++) {
        json_open(json, NULL, '{');
        json_string(json, "path", ruleset_text(match->set, listing->stack.items[i].frame->path));
        json_integer(json, "layer", listing->stack.items[i].image->layer);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
    buffer_add_char(&listing->text, '\n');
}

static void list_as_text(struct listing *listing, struct hex hex)
{
    const struct match *match = listing->scene->match;
    struct buffer *text = &listing->text;
    buffer_printf(text, "%d,%d %s\n", hex.x, hex.y, terrain_format(map_get(match->map, hex)).text);
    for (size_t i = 0; i < listing->stack.count; i++) {
        const struct shown_image *shown = &listing->stack.items[i];
        buffer_printf(text, "  %6d  ", shown->image->layer);
        escape_terminal(text, slice_of(ruleset_text(match->set, shown->frame->path)));
        buffer_add_char(text, '\n');
    }
    buffer_add_text(text, "   flags ");
    for (size_t i = 0; i < listing->flags.count; i++) {
        if (!match_has_flag(match, hex, listing->flags.items[i].number))
            continue;
        buffer_add_char(text, ' ');
        escape_terminal(text, slice_of(listing->flags.items[i].name));
    }
    buffer_add_char(text, '\n');
}

static bool list_hexes(struct listing *listing, bool as_json, struct output *output,
                       const struct reporter *reporter)
{
    const struct map *map = listing->scene->match->map;
    if (as_json) {
        json_open(&listing->json, NULL, '{');
        json_integer(&listing->json, "width", map->width);
        json_integer(&listing->json, "height", map->height);
        json_open(&listing->json, "hexes", '[');
    }
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++) {
        for (hex.x = 0; hex.x < map->width; hex.x++) {
            listing->stack.count = 0;
            if (!scene_stack(listing->scene, hex, STACK_WHOLE, &listing->stack, reporter))
                return false;
            (as_json ? list_as_json : list_as_text)(listing, hex);
            if (listing->text.size >= OUTPUT_CHUNK_BYTES && !output_drain(output, &listing->text))
                return false;
        }
    }
    if (as_json)
        buffer_add_text(&listing->text, "]}\n");
    return output_drain(output, &listing->text);
}

bool resolve_write(const struct scene *scene, bool as_json, const char *path,
                   const struct reporter *reporter)
{
    struct listing listing = {.scene = scene, .json.out = &listing.text};
    struct output *output =
        collect_flags(&listing) || report_no_memory(reporter) ? output_open(path, reporter) : NULL;
    bool listed = output_close(output, output && list_hexes(&listing, as_json, output, reporter));
    free(listing.flags.items);
    free(listing.stack.items);
    buffer_release(&listing.text);
    return listed;
}
