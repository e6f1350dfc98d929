#include "base/folders.h"
#include "cli/commands/commands.h"
#include "cli/commands/render_names.h"
#include "cli/sources.h"
#include "inspect/diff/report.h"
#include "rules/tables/read.h"

#include <errno.h>

enum { OLD, NEW, SIDES };

struct comparison {
    const struct invocation *invocation;
    bool has_tables;
    /* With tables, each side has the invocation with its own as the base. */
    struct invocation sides[SIDES];
    struct loaded_rules rules[SIDES];
    const char *picture; /* NULL, a file, or a folder if `picture_names` is set */
    const struct picture_name *picture_names;
    struct encoding encoding;
    struct output *output;
    struct buffer text;
    struct json json;
    struct arena arena;
    bool differs;
};

static size_t pair_count(const struct comparison *comparison)
{
    return comparison->has_tables ? comparison->invocation->operands.count - SIDES : 1;
}

static int check_operands(struct comparison *comparison)
{
    const struct invocation *invocation = comparison->invocation;
    const char *const *operands = invocation->operands.items;
    comparison->has_tables = path_is_tables(operands[OLD]) || path_is_tables(operands[NEW]);
    for (size_t side = 0; side < SIDES; side++) {
        const char *path = operands[side];
        struct stat status;
        /* So that a misspelt name is reported as missing, whatever else is wrong. */
        if (strcmp(path, "-") != 0 && stat(path, &status) != 0)
            return exit_status_of(report_error(invocation->reporter, IN_FILE(path),
                                               CODE_CANNOT_READ, "cannot read this file: %s",
                                               strerror(errno)));
        if (comparison->has_tables && !path_is_tables(path) && !path_has_ending(path, ".xml"))
            return usage_error(invocation, "'%s' is not tables; give two tables, or two maps",
                               path);
    }
    if (!comparison->has_tables && invocation->operands.count > SIDES)
        return usage_error(invocation, "'%s' is one too many: only two tables take further maps",
                           operands[SIDES]);
    if (comparison->has_tables &&
        (option_given(invocation, "game") || option_given(invocation, "tables") ||
         option_given(invocation, "bare")))
        return usage_error(invocation, "the two tables are the bases, so give no other");
    for (size_t i = SIDES; i < invocation->operands.count; i++)
        if (strcmp(operands[i], "-") == 0)
            return usage_error(invocation, "each map is read twice, so it cannot be '-'");
    return EXIT_DONE;
}

static int plan_pictures(struct comparison *comparison)
{
    const struct invocation *invocation = comparison->invocation;
    const char *out = comparison->picture = option_value(invocation, "output");
    size_t count = pair_count(comparison);
    enum picture_format format;
    if (!out)
        return EXIT_DONE;
    if (!count)
        return usage_error(invocation, "a picture needs a map after the two tables");
    if (strcmp(out, "-") == 0)
        return usage_error(invocation, "the differences go to standard output, so -o needs a file");
    if (count == 1 && !slice_ends_with(slice_of(out), "/"))
        return encoding_from_options(invocation, out, &comparison->encoding);
    if (picture_format_of(out, &format))
        return usage_error(invocation, "with several maps, -o names a folder");
    comparison->encoding = (struct encoding){.threads = invocation->threads};
    comparison->picture_names =
        names_for_maps(invocation->operands.items + (comparison->has_tables ? SIDES : NEW), count,
                       &comparison->arena);
    return exit_status_of(comparison->picture_names ? folder_create(out, invocation->reporter)
                                                    : report_no_memory(invocation->reporter));
}

static int open_tables(struct comparison *comparison, size_t side)
{
    static const struct option_spec tables_option = {.name = "tables"};
    const struct invocation *invocation = comparison->invocation;
    struct invocation *own = &comparison->sides[side];
    size_t count = invocation->options.count;
    own->options.items = arena_calloc(&comparison->arena, count + 1, sizeof *own->options.items);
    if (!own->options.items)
        return exit_status_of(report_no_memory(invocation->reporter));
    for (size_t i = 0; i < count; i++)
        own->options.items[i] = invocation->options.items[i];
    own->options.items[own->options.count++] =
        (struct given_option){&tables_option, invocation->operands.items[side]};
    return rules_open(&comparison->rules[side], own, NULL);
}

static int compare_tables(struct comparison *comparison)
{
    int status = open_tables(comparison, OLD);
    if (status != EXIT_DONE || (status = open_tables(comparison, NEW)) != EXIT_DONE)
        return status;
    struct rules_diff diff;
    bool found = rules_diff_find(&diff, comparison->rules[OLD].set, comparison->rules[NEW].set,
                                 comparison->invocation->reporter);
    if (found && comparison->invocation->json)
        rules_diff_to_json(&comparison->json, &diff);
    else if (found)
        rules_diff_to_text(&comparison->text, &diff);
    comparison->differs = !rules_diff_is_empty(&diff);
    rules_diff_release(&diff);
    return exit_status_of(found);
}

static bool describe_pair(struct comparison *comparison, const struct hexes_diff *diff,
                          size_t number, const char *name)
{
    const struct reporter *reporter = comparison->invocation->reporter;
    const char *path = comparison->picture;
    if (comparison->picture_names &&
        !(path = path_in_folder(&comparison->arena, path, comparison->picture_names[number].text,
                                "png")))
        return report_no_memory(reporter);
    struct picture picture = hexes_diff_picture(diff);
    if (path && !picture_write(&picture, path, comparison->encoding, reporter))
        return false;
    comparison->differs |= diff->changed_count != 0;
    if (!comparison->invocation->json) {
        hexes_diff_to_text(&comparison->text, diff, name);
        return output_drain(comparison->output, &comparison->text);
    }
    json_open(&comparison->json, NULL, '{');
    json_string(&comparison->json, "map", name);
    json_string(&comparison->json, "picture", path);
    bool written = hexes_diff_to_json(&comparison->json, diff, comparison->output, reporter);
    json_close(&comparison->json, '}');
    return written;
}

static int compare_pair(struct comparison *comparison, size_t number)
{
    const struct invocation *invocation = comparison->invocation;
    struct staged_map stages[SIDES] = {0};
    struct hexes_diff diff = {0};
    const char *path = NULL;
    int status = EXIT_DONE;
    for (size_t side = 0; status == EXIT_DONE && side < SIDES; side++) {
        path = invocation->operands.items[comparison->has_tables ? SIDES + number : side];
        status = stage_open(&stages[side], &comparison->sides[side], path,
                            &comparison->rules[comparison->has_tables ? side : OLD]);
    }
    if (status == EXIT_DONE)
        status = exit_status_of(hexes_diff_find(&diff, &stages[OLD].scene, &stages[NEW].scene,
                                                invocation->threads, invocation->reporter) &&
                                describe_pair(comparison, &diff, number, path_for_messages(path)));
    hexes_diff_release(&diff);
    stage_close(&stages[OLD]);
    stage_close(&stages[NEW]);
    return status;
}

static int compare(struct comparison *comparison)
{
    bool as_json = comparison->invocation->json;
    comparison->output = output_open("-", comparison->invocation->reporter);
    if (!comparison->output)
        return EXIT_BAD_INPUT;
    if (as_json)
        json_open(&comparison->json, NULL, '{');
    int status = comparison->has_tables ? compare_tables(comparison) : EXIT_DONE;
    if (as_json)
        json_open(&comparison->json, "maps", '[');
    for (size_t i = 0; status == EXIT_DONE && i < pair_count(comparison); i++)
        status = compare_pair(comparison, i);
    if (as_json) {
        json_close(&comparison->json, ']');
        json_bool(&comparison->json, "differs", comparison->differs);
        buffer_add_text(&comparison->text, "}\n");
    }
    bool written =
        output_close(comparison->output,
                     status == EXIT_DONE && output_drain(comparison->output, &comparison->text));
    return status == EXIT_DONE ? exit_status_of(written && !comparison->differs) : status;
}

static int run_diff(const struct invocation *invocation)
{
    struct comparison comparison = {.invocation = invocation,
                                    .sides = {*invocation, *invocation},
                                    .json.out = &comparison.text};
    int status = check_operands(&comparison);
    if (status == EXIT_DONE)
        status = plan_pictures(&comparison);
    if (status == EXIT_DONE)
        status = compare(&comparison);
    rules_close(&comparison.rules[OLD]);
    rules_close(&comparison.rules[NEW]);
    buffer_release(&comparison.text);
    arena_release(&comparison.arena);
    return status;
}

static const struct option_spec diff_options[] = {
    {"output", 'o', "OUT", "draw before, after and difference; a folder for several maps",
     OPTION_ONCE},
    {0},
};

const struct command diff_command = {
    .name = "diff",
    .operands = "OLD NEW [MAP...]",
    .summary = "say what changed between two tables, or two maps",
    .details = "For two tables or packs: the rules that were removed, added and moved, and the\n"
               "hexes of each MAP that look different. For two maps: the hexes that change.\n"
               "It exits with 1 if anything differs.",
    .examples = "terrac diff old.xml new.xml\n"
                "terrac diff old.xml new.xml my.map -o changes.png\n"
                "terrac diff --game old.map new.map --json",
    .least_operands = SIDES,
    .most_operands = ANY_NUMBER,
    .options = diff_options,
    .run = run_diff,
};
