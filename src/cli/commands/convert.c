#include "base/files.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "map/map_file.h"
#include "tiled/write/write.h"

static bool convert_to_tmx(const struct invocation *invocation, const char *out)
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
    enum tmx_style style = option_given(invocation, "flat") ? TMX_FLAT : TMX_LAYERED;
    struct edition *edition = edition_from_operand(invocation, path, look);
    bool is_written =
        edition && tmx_write(&edition->scene, out, style, invocation->threads, reporter);
    edition_drop(edition);
    return is_written;
}

static bool convert_to_map(const struct invocation *invocation, const char *out)
{
    if (option_given(invocation, "flat") || option_given(invocation, "at"))
        return usage_error(invocation, "--flat and --at are for a .tmx, and '%s' is none", out);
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
        return usage_error(invocation, "say where the map goes, with -o OUT.tmx or -o OUT.map");
    if (path_has_ending(out, ".tmx"))
        return convert_to_tmx(invocation, out);
    if (path_has_ending(out, ".map") || strcmp(out, "-") == 0)
        return convert_to_map(invocation, out);
    return usage_error(invocation, "'%s' must end in .map or .tmx", out);
}

static const struct option_spec convert_options[] = {
    {"output", 'o', "OUT", "the map: .tmx, .map, or - for a .map on standard output", OPTION_ONCE},
    {"flat", 0, NULL, "one opaque tile a hex: exact, but without animation", OPTION_ONCE},
    {"at", 0, "MS", "start the animations at this moment, as render --at shows it", OPTION_ONCE},
    {0},
};

const struct command convert_command = {
    .name = "convert",
    .operands = "MAP -o OUT",
    .summary = "write a map for Tiled (.tmx) or for the game (.map)",
    .details = "NAME.tmx gets its images in the folder NAME-tiles. To edit it in Tiled, show the\n"
               "layers 'terrain', 'overlay' and 'starting positions'. Every command reads it back.",
    .examples = "terrac convert island.map -o island.tmx\n"
                "terrac convert --game --flat island.map -o exact.tmx\n"
                "terrac convert island.tmx -o island.map",
    .most_operands = 1,
    .may_replace_operand = true,
    .options = convert_options,
    .run = run_convert,
};
