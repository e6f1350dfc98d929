#include "base/text/json.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/sources.h"
#include "rules/tables/format.h"
#include "rules/tables/outputs.h"
#include "rules/tables/write.h"

static bool print_summary(const struct invocation *invocation, const struct ruleset *set,
                          const struct used_images *used)
{
    size_t dropped = 0;
    size_t images = 0;
    for (size_t i = 0; i < set->rules.count; i++)
        dropped += rule_is_dropped(&set->rules.items[i]);
    for (size_t i = 0; i < used->files.count; i++)
        images += used->files.items[i].path != NULL;
    const struct {
        const char *key, *label;
        size_t count;
    } figures[] = {
        {"tags", "[terrain_graphics] tags", set->facts.tag_count},
        {"rotated", "rules after rotation, with the built-in one", set->rules.count},
        {"dropped", "dropped for lack of images", dropped},
        {"rules", "can apply", set->rules.count - dropped},
        {"images", "image files", images},
        {"terrain_types", "terrain types", set->types.count},
    };
    struct buffer text = {0};
    struct json json = {.out = &text};
    if (invocation->json) {
        json_open(&json, NULL, '{');
        json_integer(&json, "version", tables_version_for(set));
        json_string(&json, "release", release_name(set->facts.release));
        for (size_t i = 0; i < COUNT_OF(figures); i++)
            json_integer(&json, figures[i].key, (int64_t)figures[i].count);
        buffer_add_text(&text, "}\n");
    }
    for (size_t i = 0; !invocation->json && !invocation->quiet && i < COUNT_OF(figures); i++)
        buffer_printf(&text, "%7zu %s\n", figures[i].count, figures[i].label);
    return console_print_last(&text, invocation->reporter);
}

static bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool run_compile(const struct invocation *invocation)
{
    const char *pack = option_value(invocation, "pack");
    struct tables_outputs to = {option_value(invocation, "output"),
                                pack ? pack : option_value(invocation, "bundle"),
                                option_value(invocation, "depfile")};
    if (!to.tables && !to.pack)
        return usage_error(invocation, "say where the tables go, with -o TABLES.xml or --pack DIR");
    if (is_standard_output(to.pack))
        return usage_error(invocation, "--pack needs the name of a folder");
    if (to.depfile && to.tables &&
        (is_standard_output(to.tables) || output_is_same(to.depfile, to.tables)))
        return usage_error(invocation, "with --depfile, -o must name a file of its own");
    bool prints_file = is_standard_output(to.tables) || is_standard_output(to.depfile);
    if (prints_file && invocation->json)
        return usage_error(invocation, "--json and '-' both need standard output");
    if (!require_one_base(invocation) || !tables_outputs_check(&to, invocation->reporter))
        return false;

    const struct loaded_rules *rules = rules_from_options(invocation);
    struct used_images used = {0};
    bool is_done = rules && used_images_find(&used, rules->set, invocation->reporter) &&
                   tables_outputs_write(&to, rules->set, &used, invocation->reporter) &&
                   (prints_file || print_summary(invocation, rules->set, &used));
    used_images_release(&used);
    return is_done;
}

static const struct option_spec compile_options[] = {
    {"output", 'o', "TABLES.xml", "the tables", OPTION_PATH},
    {"pack", 0, "DIR", "write a movable folder with the tables and their images", OPTION_PATH},
    {"bundle", 0, "DIR", "another name for --pack", OPTION_PATH},
    {"depfile", 0, "FILE", "write what the tables depend on, for make", OPTION_PATH},
    {0},
};

const struct command compile_command = {
    .name = "compile",
    .operands = "-o TABLES.xml",
    .summary = "write the resolved rules as tables, for --tables and for other programs",
    .details = "Tables hold every rule after macro expansion, rotation and the search for its\n"
               "images, in matching order. They hold no macros.",
    .examples = "terrac compile --game -o game.xml\n"
                "terrac compile --game --addon My_Addon --pack my-terrain\n"
                "terrac compile --rules my.cfg -o my.xml --depfile my.d",
    .options = compile_options,
    .run = run_compile,
};
