#include "base/disk/folders.h"
#include "cli/commands/commands.h"
#include "cli/pictures.h"
#include "cli/sources.h"
#include "inspect/diff/picture.h"
#include "inspect/diff/report.h"
#include "os/files.h"
#include "render/export/names.h"
#include "rules/tables/read.h"
#include "workspace/pair.h"

struct comparison {
    const struct invocation *invocation;
    bool has_tables;
    struct workspace tables[SIDES]; /* with `has_tables`: the same sources, each on its own base */
    const char *picture;            /* NULL, a file, or a folder if `picture_names` is set */
    const struct picture_name *picture_names;
    struct encoding encoding;
    struct shrinking shrinking;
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

static bool check_operands(struct comparison *comparison)
{
    const struct invocation *invocation = comparison->invocation;
    const char *const *operands = invocation->operands.items;
    comparison->has_tables = path_is_tables(operands[OLD]) || path_is_tables(operands[NEW]);
    for (size_t side = 0; side < SIDES; side++) {
        const char *path = operands[side];
        struct os_status status = os_status(path);
        /* This comes first, so that a misspelt name is not refused as the wrong kind of file. */
        if (strcmp(path, "-") != 0 && status.kind == OS_NOTHING)
            return report_error(invocation->reporter, IN_FILE(path), CODE_CANNOT_READ,
                                "cannot read this file: %s", strerror(status.error));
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
    return true;
}

static bool plan_pictures(struct comparison *comparison)
{
    const struct invocation *invocation = comparison->invocation;
    const char *out = comparison->picture = option_value(invocation, "output");
    size_t count = pair_count(comparison);
    enum picture_format format;
    if (!shrinking_from_options(invocation, out != NULL, &comparison->shrinking))
        return false;
    if (!out)
        return true;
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
    return comparison->picture_names ? folder_create(out, invocation->reporter)
                                     : report_no_memory(invocation->reporter);
}

/* NULL if there is no picture, or no memory. */
static const char *picture_path(struct comparison *comparison, size_t number)
{
    return comparison->picture_names ? path_in_folder(&comparison->arena, comparison->picture,
                                                      comparison->picture_names[number].text, "png")
                                     : comparison->picture;
}

static bool check_size(const struct comparison *comparison, const struct map *old_map,
                       const struct map *new_map)
{
    struct diff_layout layout = diff_layout_of(old_map, new_map, comparison->shrinking);
    return !comparison->picture ||
           picture_check_size(layout.width, layout.height, comparison->encoding.format,
                              SHRINKING_REMEDY, IN_FILE(new_map->file),
                              comparison->invocation->reporter);
}

/* Comparing tables takes a while, so what can be known of their maps is checked before it. */
static bool check_pictures(struct comparison *comparison)
{
    const struct reporter *reporter = comparison->invocation->reporter;
    for (size_t i = 0; comparison->picture && i < pair_count(comparison); i++) {
        const char *path = picture_path(comparison, i);
        if (!(path ? output_check(path, reporter) : report_no_memory(reporter)))
            return false;
        path = comparison->has_tables ? comparison->invocation->operands.items[SIDES + i] : NULL;
        if (path_is_scenario(path))
            continue;
        struct map *map = map_open(path, &comparison->invocation->workspace->sources, reporter);
        bool fits = map && check_size(comparison, map, map);
        map_free(map);
        if (!fits)
            return false;
    }
    return true;
}

static bool compare_tables(struct comparison *comparison)
{
    const struct ruleset *sets[SIDES];
    for (size_t side = 0; side < SIDES; side++) {
        struct workspace *workspace = &comparison->tables[side];
        *workspace = *comparison->invocation->workspace;
        workspace->sources.base = BASE_TABLES;
        workspace->sources.base_path = comparison->invocation->operands.items[side];
        if (!workspace_rules(workspace, comparison->invocation->reporter))
            return false;
        sets[side] = workspace->rules->set;
    }
    struct rules_diff diff;
    bool found = rules_diff_find(&diff, sets[OLD], sets[NEW], comparison->invocation->reporter);
    if (found && comparison->invocation->json)
        rules_diff_to_json(&comparison->json, &diff);
    else if (found)
        rules_diff_to_text(&comparison->text, &diff);
    comparison->differs = !rules_diff_is_empty(&diff);
    rules_diff_release(&diff);
    return found;
}

static bool describe_pair(struct comparison *comparison, const struct hexes_diff *diff,
                          size_t number, const char *name)
{
    const struct reporter *reporter = comparison->invocation->reporter;
    const char *path = picture_path(comparison, number);
    if (comparison->picture && !path)
        return report_no_memory(reporter);
    struct diff_panels panels;
    struct picture picture = hexes_diff_picture(&panels, diff, comparison->shrinking);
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

/* Both maps are read before either is matched, so that a refusal comes first. */
static bool open_pair(struct comparison *comparison, const char *const paths[SIDES],
                      struct side sides[SIDES])
{
    const struct invocation *invocation = comparison->invocation;
    bool is_well = require_one_base(invocation);
    for (size_t i = 0; is_well && i < SIDES; i++) {
        sides[i].workspace =
            comparison->has_tables ? &comparison->tables[i] : invocation->workspace;
        is_well = require_one_map(invocation, paths[i]) &&
                  pair_read(&sides[i], paths[i], invocation->reporter);
    }
    return is_well && check_size(comparison, sides[OLD].map, sides[NEW].map) &&
           pair_match(sides, invocation->reporter);
}

static bool compare_pair(struct comparison *comparison, size_t number)
{
    const struct invocation *invocation = comparison->invocation;
    const char *const *operands = invocation->operands.items;
    const char *path = operands[comparison->has_tables ? SIDES + number : NEW];
    const char *paths[SIDES] = {comparison->has_tables ? path : operands[OLD], path};
    struct side sides[SIDES] = {0};
    struct hexes_diff diff = {0};
    bool is_done = open_pair(comparison, paths, sides) &&
                   hexes_diff_find(&diff, &sides[OLD].scene, &sides[NEW].scene, invocation->threads,
                                   invocation->reporter) &&
                   describe_pair(comparison, &diff, number, path_for_messages(path));
    hexes_diff_release(&diff);
    pair_release(sides);
    return is_done;
}

static bool compare(struct comparison *comparison)
{
    bool as_json = comparison->invocation->json;
    comparison->output = output_open("-", comparison->invocation->reporter);
    if (!comparison->output)
        return false;
    if (as_json)
        json_open(&comparison->json, NULL, '{');
    bool is_done = !comparison->has_tables || compare_tables(comparison);
    if (as_json)
        json_open(&comparison->json, "maps", '[');
    for (size_t i = 0; is_done && i < pair_count(comparison); i++)
        is_done = compare_pair(comparison, i);
    if (as_json) {
        json_close(&comparison->json, ']');
        json_bool(&comparison->json, "differs", comparison->differs);
        buffer_add_text(&comparison->text, "}\n");
    }
    return output_close(comparison->output,
                        is_done && output_drain(comparison->output, &comparison->text));
}

static bool run_diff(const struct invocation *invocation)
{
    struct comparison comparison = {.invocation = invocation, .json.out = &comparison.text};
    bool is_done = check_operands(&comparison) && plan_pictures(&comparison) &&
                   check_pictures(&comparison) && compare(&comparison);
    workspace_close(&comparison.tables[OLD]);
    workspace_close(&comparison.tables[NEW]);
    buffer_release(&comparison.text);
    arena_release(&comparison.arena);
    return is_done && !comparison.differs;
}

static const struct option_spec diff_options[] = {
    {"output", 'o', "OUT", "draw before, after and difference; a folder for several maps",
     OPTION_PATH},
    SHRINKING_OPTIONS,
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
