#include "cli/commands/cut.h"

#include "author/cut/texture.h"
#include "base/text/escape.h"
#include "base/text/json.h"
#include "cli/commands/commands.h"

bool cut_from_options(const struct invocation *invocation, const char *texture,
                      struct cut_request *cut)
{
    int style = EDGE_SOFT;
    int64_t width_px = 0;
    int64_t seed = 1;
    int64_t tile_count = USUAL_TILE_COUNT;
    int64_t shrink = 0;
    if (!option_choice(invocation, "edge", &style) ||
        !option_integer(invocation, "width", 1, WIDEST_FRINGE_PX, &width_px) ||
        !option_integer(invocation, "seed", 0, UINT32_MAX, &seed) ||
        !option_integer(invocation, "variations", 1, MOST_TILES, &tile_count) ||
        !option_integer(invocation, "shrink", 1, TEXTURE_MOST_SHRINK, &shrink))
        return false;
    *cut = (struct cut_request){texture,
                                (int)shrink,
                                (int)tile_count,
                                {(enum edge_style)style, (int)width_px, (uint32_t)seed}};
    return true;
}

static bool print_result(const struct invocation *invocation, const char *stem, int tile_count,
                         int file_count)
{
    struct buffer text = {0};
    if (invocation->json) {
        struct json json = {.out = &text};
        json_open(&json, NULL, '{');
        json_string(&json, "stem", stem);
        json_integer(&json, "tiles", tile_count);
        json_integer(&json, "transitions", file_count - tile_count);
        json_close(&json, '}');
        buffer_add_char(&text, '\n');
    } else if (!invocation->quiet) {
        escape_terminal(&text, slice_of(stem));
        buffer_printf(&text, "*.png: %d tile%s and %d transitions\n", tile_count,
                      PLURAL_S(tile_count), file_count - tile_count);
    }
    return console_print_last(&text, invocation->reporter);
}

static bool run_cut(const struct invocation *invocation)
{
    const char *out = option_value(invocation, "output");
    if (!out)
        return usage_error(invocation, "say where the images go, with -o STEM");
    const char *name = path_base_name(out);
    if (!name[0] || name[0] == '.' || strcmp(out, "-") == 0)
        return usage_error(invocation, "-o takes the start of the files' names, such as art/moss");
    struct slice typed = slice_of(out);
    typed.size -= path_has_ending(out, ".png") ? strlen(".png") : 0;
    struct arena arena = {0};
    const char *stem = arena_string(&arena, typed);
    struct cut_request cut;
    int file_count;
    bool is_done = (stem || report_no_memory(invocation->reporter)) &&
                   cut_from_options(invocation, first_operand(invocation), &cut) &&
                   cut_write(&cut, stem, &file_count, invocation->reporter) &&
                   print_result(invocation, stem, cut.tile_count, file_count);
    arena_release(&arena);
    return is_done;
}

static const struct option_spec cut_options[] = {
    {"output", 'o', "STEM", "the images' path, without .png", OPTION_PATH},
    CUT_OPTIONS,
    {0},
};

const struct command cut_command = {
    .name = "cut",
    .operands = "TEXTURE -o STEM",
    .summary = "cut a ground's tiles and transitions from one texture",
    .details = "It writes STEM.png, STEM2.png and so on for NEW:BASE, and STEM-n.png and the rest\n"
               "for NEW:TRANSITION. They replace an earlier cut, but never a file that you have\n"
               "painted on.",
    .examples = "terrac cut moss.jpg -o images/terrain/my/moss\n"
                "terrac cut cobbles.png --edge ragged --width 10 --seed 2 -o art/cobbles",
    .least_operands = 1,
    .most_operands = 1,
    .options = cut_options,
    .run = run_cut,
};
