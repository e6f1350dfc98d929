#include "inspect/resolve.h"

#include "base/disk/output.h"
#include "inspect/prose.h"

struct named_flag {
    const char *name;
    uint32_t number;
};

struct resolver {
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

static bool collect_flags(struct resolver *resolver)
{
    const struct match *match = resolver->scene->match;
    for (uint32_t flag = 0; flag < match->set->flags.count; flag++)
        if (match->flag_boards[flag] &&
            !ARRAY_PUSH(&resolver->flags,
                        (struct named_flag){ruleset_flag_name(match->set, flag), flag}))
            return false;
    array_sort(resolver->flags.items, resolver->flags.count, sizeof(struct named_flag),
               compare_flags);
    return true;
}

void stack_to_json(struct json *json, const struct ruleset *set, const shown_images *stack)
{
    json_open(json, "images", '[');
    for (size_t i = 0; i < stack->count; i++) {
        json_open(json, NULL, '{');
        json_string(json, "path", ruleset_text(set, stack->items[i].frame->path));
        json_integer(json, "layer", stack->items[i].image->layer);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void list_as_json(struct resolver *resolver, struct hex hex)
{
    const struct match *match = resolver->scene->match;
    struct json *json = &resolver->json;
    json_open(json, NULL, '{');
    json_integer(json, "x", hex.x);
    json_integer(json, "y", hex.y);
    json_string(json, "terrain", terrain_format(map_get(match->map, hex)).text);
    json_open(json, "flags", '[');
    for (size_t i = 0; i < resolver->flags.count; i++)
        if (match_has_flag(match, hex, resolver->flags.items[i].number))
            json_string(json, NULL, resolver->flags.items[i].name);
    json_close(json, ']');
    stack_to_json(json, match->set, &resolver->stack);
    json_close(json, '}');
    buffer_add_char(&resolver->text, '\n');
}

static void list_as_text(struct resolver *resolver, struct hex hex)
{
    const struct match *match = resolver->scene->match;
    struct buffer *text = &resolver->text;
    buffer_printf(text, "%d,%d %s\n", hex.x, hex.y, terrain_format(map_get(match->map, hex)).text);
    for (size_t i = 0; i < resolver->stack.count; i++)
        prose_line(text, "  %6d  %s", resolver->stack.items[i].image->layer,
                   ruleset_text(match->set, resolver->stack.items[i].frame->path));
    buffer_add_text(text, "   flags ");
    for (size_t i = 0; i < resolver->flags.count; i++)
        if (match_has_flag(match, hex, resolver->flags.items[i].number))
            prose_add(text, " %s", resolver->flags.items[i].name);
    buffer_add_char(text, '\n');
}

static bool list_hexes(struct resolver *resolver, bool as_json, struct output *output,
                       const struct reporter *reporter)
{
    const struct map *map = resolver->scene->match->map;
    if (as_json) {
        json_open(&resolver->json, NULL, '{');
        json_integer(&resolver->json, "width", map->width);
        json_integer(&resolver->json, "height", map->height);
        json_open(&resolver->json, "hexes", '[');
    }
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++) {
        for (hex.x = 0; hex.x < map->width; hex.x++) {
            resolver->stack.count = 0;
            if (!scene_stack(resolver->scene, hex, STACK_WHOLE, &resolver->stack, reporter))
                return false;
            (as_json ? list_as_json : list_as_text)(resolver, hex);
            if (resolver->text.size >= OUTPUT_CHUNK_BYTES && !output_drain(output, &resolver->text))
                return false;
        }
    }
    if (as_json)
        buffer_add_text(&resolver->text, "]}\n");
    return output_drain(output, &resolver->text);
}

bool resolve_write(const struct scene *scene, bool as_json, const char *path,
                   const struct reporter *reporter)
{
    struct resolver resolver = {.scene = scene, .json.out = &resolver.text};
    struct output *output =
        collect_flags(&resolver) || report_no_memory(reporter) ? output_open(path, reporter) : NULL;
    bool listed = output_close(output, output && list_hexes(&resolver, as_json, output, reporter));
    free(resolver.flags.items);
    free(resolver.stack.items);
    buffer_release(&resolver.text);
    return listed;
}
