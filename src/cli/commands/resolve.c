#include "base/escape.h"
#include "base/json.h"
#include "base/output.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"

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

static bool list_hexes(struct listing *listing, const struct invocation *invocation,
                       struct output *output)
{
    const struct map *map = listing->scene->match->map;
    if (invocation->json) {
        json_open(&listing->json, NULL, '{');
        json_integer(&listing->json, "width", map->width);
        json_integer(&listing->json, "height", map->height);
        json_open(&listing->json, "hexes", '[');
    }
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++) {
        for (hex.x = 0; hex.x < map->width; hex.x++) {
            listing->stack.count = 0;
            if (!scene_stack(listing->scene, hex, STACK_WHOLE, &listing->stack,
                             invocation->reporter))
                return false;
            (invocation->json ? list_as_json : list_as_text)(listing, hex);
            if (listing->text.size >= OUTPUT_CHUNK_BYTES && !output_drain(output, &listing->text))
                return false;
        }
    }
    if (invocation->json)
        buffer_add_text(&listing->text, "]}\n");
    return output_drain(output, &listing->text);
}

static bool resolve(const struct invocation *invocation, const struct scene *scene)
{
    struct listing listing = {.scene = scene, .json.out = &listing.text};
    const char *out = option_value(invocation, "output");
    struct output *output = collect_flags(&listing) || report_no_memory(invocation->reporter)
                                ? output_open(out ? out : "-", invocation->reporter)
                                : NULL;
    bool listed = output_close(output, output && list_hexes(&listing, invocation, output));
    free(listing.flags.items);
    free(listing.stack.items);
    buffer_release(&listing.text);
    return listed;
}

static int run_resolve(const struct invocation *invocation)
{
    struct staged_map stage;
    int status = stage_open(&stage, invocation, first_operand(invocation), NULL);
    if (status == EXIT_DONE)
        status = exit_status_of(resolve(invocation, &stage.scene));
    stage_close(&stage);
    return status;
}

static const struct option_spec resolve_options[] = {
    {"output", 'o', "FILE", "write there, not to standard output", OPTION_ONCE},
    {0},
};

const struct command resolve_command = {
    .name = "resolve",
    .operands = "MAP",
    .summary = "list each hex's images, in drawing order, and its flags",
    .details = "Coordinates are the game's: the border is column 0 and row 0, and is counted in\n"
               "the width and the height.",
    .examples = "terrac resolve my.map\n"
                "terrac resolve --game --json my.map",
    .most_operands = 1,
    .options = resolve_options,
    .run = run_resolve,
};
