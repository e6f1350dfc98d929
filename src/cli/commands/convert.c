#include "base/disk/files.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "map/map_file.h"
#include "tiled/format.h"
#include "tiled/write/write.h"

static bool convert_to_tiled(const struct invocation *invocation, const char *out)
{
    const struct reporter *reporter = invocation->reporter;
    const char *path = first_operand(invocation);
    int64_t at_ms = 0;
    if (!option_integer(invocation, "at", 0, UINT32_MAX, &at_ms))
        return false;
    if (path && path_is_same(path, out, OS_FILE) &&
        !workspace_may_replace(invocation->workspace, path, reporter))
        return false;
    struct look look = {.is_animated = option_given(invocation, "at"), .at_ms = (uint64_t)at_ms};
    struct tiled_style style = {option_given(invocation, "flat"),
                                option_given(invocation, "atlas")};
    struct edition *edition = edition_from_operand(invocation, path, look);
    bool is_written =
        edition && tiled_write(&edition->scene, out, style, invocation->threads, reporter);
    edition_drop(edition);
    return is_written;
}

static bool convert_to_map(const struct invocation *invocation, const char *out)
{
    if (option_given(invocation, "flat") || option_given(invocation, "at") ||
        option_given(invocation, "atlas"))
        return usage_error(invocation,
                           "--atlas, --flat and --at are for a .tmx or a .tmj, and '%s' is neither",
                           out);
    const char *path = first_operand(invocation);
    if (!require_one_map(invocation, path) ||
        (path_is_scenario(path) && !require_one_base(invocation)))
        return false;
    struct loaded_rules *own_rules;
    struct map *map = workspace_read(invocation->workspace, path, &own_rules, invocation->reporter);
    bool is_written = map && map_write(map, out, invocation->reporter);
    map_free(map);
    rules_drop(own_rules);
    return is_written;
}

static bool run_convert(const struct invocation *invocation)
{
    const char *out = option_value(invocation, "output");
    if (!out)
        return usage_error(invocation,
                           "say where the map goes, with -o OUT.tmx, OUT.tmj or OUT.map");
    if (path_is_tiled_map(out))
        return convert_to_tiled(invocation, out);
    if (path_has_ending(out, ".map") || strcmp(out, "-") == 0)
        return convert_to_map(invocation, out);
    return usage_error(invocation, "'%s' must end in .map, .tmx or .tmj", out);
}

static const struct option_spec convert_options[] = {
    {"output", 'o', "OUT", "the map: .tmx, .tmj, .map, or - for a .map on standard output",
     OPTION_OUTPUT},
    {"atlas", 0, NULL, "put the tiles in a few sheets, and not each in a file", OPTION_ONCE},
    {"flat", 0, NULL, "one opaque tile a hex: exact, but without animation", OPTION_ONCE},
    {"at", 0, "MS", "start the animations at this moment, as render --at shows it", OPTION_ONCE},
    {0},
};

const struct command convert_command = {
    .name = "convert",
    .operands = "MAP -o OUT",
    .summary = "write a map for Tiled (.tmx, .tmj) or for the game (.map)",
    .details =
        "A .tmx is XML and a .tmj is JSON. NAME.tmx or NAME.tmj gets its images in the folder\n"
        "NAME-tiles. To edit it in Tiled, show the layers 'terrain', 'overlay' and\n"
        "'starting positions'. Every command reads it back.",
    .examples = "terrac convert island.map -o island.tmx\n"
                "terrac convert --atlas island.map -o level.tmj\n"
                "terrac convert --game --flat island.map -o exact.tmx\n"
                "terrac convert island.tmx -o island.map",
    .most_operands = 1,
    .may_replace_operand = true,
    .options = convert_options,
    .run = run_convert,
};
