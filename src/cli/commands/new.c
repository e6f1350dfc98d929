#include "author/new_terrain.h"
#include "base/text/escape.h"
#include "base/text/json.h"
#include "cli/commands/commands.h"
#include "cli/commands/cut.h"
#include "cli/sources.h"

static void write_json(struct buffer *text, const struct new_terrain *made,
                       const struct new_codes *codes)
{
    static const char *const changes[] = {
        [MAIN_UNCHANGED] = "unchanged", [MAIN_CREATED] = "created", [MAIN_EXTENDED] = "extended"};
    struct json json = {.out = text};
    json_open(&json, NULL, '{');
    json_string(&json, "folder", made->folder);
    json_string(&json, "name", made->title);
    json_open(&json, "codes", '[');
    for (int i = 0; i < codes->count; i++)
        json_string(&json, NULL, codes->all[i].text);
    json_close(&json, ']');
    json_string(&json, "main", changes[made->main_change]);
    json_string(&json, "rules", made->rules);
    json_string(&json, "image_stem", made->image_stem);
    json_integer(&json, "images", made->image_count);
    json_string(&json, "map", made->map);
    json_string(&json, "scenario", made->trial);
    json_close(&json, '}');
    buffer_add_char(text, '\n');
}

static void add_path(struct buffer *text, const char *label, const char *path)
{
    buffer_printf(text, "\n  %-10s", label);
    escape_terminal(text, slice_of(path));
}

static void write_text(struct buffer *text, const struct new_terrain *made,
                       const struct new_codes *codes)
{
    escape_terminal(text, slice_of(made->title));
    for (int i = 0; i < codes->count; i++)
        buffer_printf(text, "%s%s", i ? ", " : " (", codes->all[i].text);
    buffer_printf(text, ") is in %s", made->main_change == MAIN_CREATED ? "the new add-on " : "");
    escape_terminal(text, slice_of(made->folder));
    buffer_add_char(text, ':');
    add_path(text, "rules", made->rules);
    if (made->main_change == MAIN_EXTENDED)
        buffer_add_text(text, ", which new lines at the end of _main.cfg load");
    add_path(text, "art", made->image_stem);
    buffer_printf(text, "*.png, %d images to paint over", made->image_count);
    add_path(text, "map", made->map);
    if (made->trial)
        add_path(text, "scenario", made->trial);
    buffer_add_char(text, '\n');
}

static bool read_request(const struct invocation *invocation, struct terrain_request *request)
{
    int kind = TERRAIN_GROUND;
    if (!option_given(invocation, "kind"))
        return usage_error(invocation, "say what to make, with --kind " TERRAIN_KIND_NAMES);
    if (!option_choice(invocation, "kind", &kind))
        return false;
    const char *code = option_value(invocation, "code");
    if (!code)
        return usage_error(invocation, "give it a code for maps, as in --code %s",
                           kind_facts((enum terrain_kind)kind)->example);
    request->folder = first_operand(invocation);
    request->title = option_value(invocation, "name");
    if (!request->folder[0])
        return usage_error(invocation, "the add-on's folder has an empty name");
    return new_codes_parse((enum terrain_kind)kind, code, &request->codes, invocation->reporter) &&
           cut_from_options(invocation, option_value(invocation, "texture"), &request->cut);
}

static bool run_new(const struct invocation *invocation)
{
    struct terrain_request request;
    struct new_terrain made;
    struct arena arena = {0};
    struct buffer text = {0};
    bool is_written = read_request(invocation, &request) && require_one_base(invocation) &&
                      new_terrain_write(&request, &invocation->workspace->sources, &made, &arena,
                                        invocation->reporter);
    if (is_written && (invocation->json || !invocation->quiet))
        (invocation->json ? write_json : write_text)(&text, &made, &request.codes);
    arena_release(&arena);
    return is_written && console_print_last(&text, invocation->reporter);
}

static const struct option_spec new_options[] = {
    {"kind", 0, TERRAIN_KIND_NAMES, "what to make", OPTION_ONCE},
    {"code", 0, "CODE", "its code in maps, such as Gzm or ^Fzm", OPTION_ONCE},
    {"name", 0, "NAME", "what players call it; its files are named after this", OPTION_ONCE},
    {"texture", 0, "FILE", "cut the ground, the castle's floor or the wall from this image",
     OPTION_PATH},
    CUT_OPTIONS,
    {0},
};

const struct command new_command = {
    .name = "new",
    .operands = "DIR --kind KIND --code CODE",
    .summary = "write an add-on with a terrain that works, or add one to an add-on",
    .details =
        "It writes the type, the rules, art to paint over, and a map that shows it. A castle\n"
        "also gets a keep, and a bridge its three directions. No file is replaced. To see\n"
        "the result, run 'terrac view --game --addon DIR'.",
    .examples = "terrac new My_Terrain --kind ground --code Gzm --texture moss.jpg\n"
                "terrac new My_Terrain --kind forest --code ^Fzm --name 'Maple Wood'",
    .least_operands = 1,
    .most_operands = 1,
    .options = new_options,
    .run = run_new,
};
