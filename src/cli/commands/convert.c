#include "base/files.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "map/map_file.h"
#include "tiled/tmx_read.h"
#include "tiled/tmx_write.h"

static int convert_to_tmx(const struct invocation *invocation, const char *out)
{
    const struct reporter *reporter = invocation->reporter;
    const char *path = first_operand(invocation);
    int64_t at_ms = 0;
    if (!option_integer(invocation, "at", 0, UINT32_MAX, &at_ms))
        return EXIT_USAGE;
    if (path && path_is_same(path, out, OS_FILE) && !tmx_check_replaceable(path, reporter))
        return EXIT_BAD_INPUT;
    struct staged_map stage;
    int status = stage_open(&stage, invocation, path, NULL);
    if (status == EXIT_DONE) {
        struct look look = stage.scene.look;
        look.is_animated = option_given(invocation, "at");
        look.at_ms = (uint64_t)at_ms;
        enum tmx_style style = option_given(invocation, "flat") ? TMX_FLAT : TMX_LAYERED;
        struct scene scene;
        status = exit_status_of(scene_init(&scene, stage.match, stage.rules->art, look, reporter) &&
                                tmx_write(&scene, out, style, invocation->threads, reporter));
    }
    stage_close(&stage);
    return status;
}

static int convert_to_map(const struct invocation *invocation, const char *out)
{
    if (option_given(invocation, "flat") || option_given(invocation, "at"))
        return usage_error(invocation, "--flat and --at are for a .tmx, and '%s' is none", out);
    struct map *map;
    int status = map_from_operand(invocation, first_operand(invocation), &map);
    if (status == EXIT_DONE)
        status = exit_status_of(map_write(map, out, invocation->reporter));
    map_free(map);
    return status;
}

static int run_convert(const struct invocation *invocation)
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
