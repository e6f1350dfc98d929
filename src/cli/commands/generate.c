#include "generate/generate.h"
#include "base/disk/files.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/pictures.h"
#include "cli/sources.h"
#include "generate/codes.h"
#include "generate/feature_map_file.h"
#include "generate/heightmap.h"
#include "generate/options.h"
#include "generate/scenario_file.h"
#include "generate/stats.h"
#include "map/map_file.h"

#include <inttypes.h>
#include <stdio.h>

/* A seed that we pick has at most nine digits, so that it is easy to note down. */
enum { RANDOM_SEEDS = 1000000000 };

enum output_kind {
    OUTPUT_UNKNOWN,
    OUTPUT_MAP,
    OUTPUT_SCENARIO,
    OUTPUT_FEATURE_MAP,
    OUTPUT_PICTURE
};

static enum output_kind kind_of(const char *path)
{
    enum picture_format format;
    if (strcmp(path, "-") == 0 || path_has_ending(path, ".map"))
        return OUTPUT_MAP;
    if (path_has_ending(path, ".cfg"))
        return OUTPUT_SCENARIO;
    if (path_has_ending(path, ".xml"))
        return OUTPUT_FEATURE_MAP;
    return picture_format_of(path, &format) ? OUTPUT_PICTURE : OUTPUT_UNKNOWN;
}

static bool wants(const struct invocation *invocation, enum output_kind kind)
{
    const char *path;
    for (size_t i = 0; (path = option_nth(invocation, "output", i)); i++)
        if (kind_of(path) == kind)
            return true;
    return false;
}

static bool wants_stats(const struct invocation *invocation)
{
    return option_given(invocation, "stats") || invocation->json;
}

/* The outputs by number, and then the heightmap. */
static const char *nth_file(const struct invocation *invocation, size_t number)
{
    const char *path = option_nth(invocation, "output", number);
    if (path || (number && !option_nth(invocation, "output", number - 1)))
        return path;
    return option_value(invocation, "heightmap");
}

static bool check_outputs(const struct invocation *invocation, const struct world_options *options)
{
    const char *path;
    for (size_t i = 0; (path = option_nth(invocation, "output", i)); i++)
        if (kind_of(path) == OUTPUT_UNKNOWN)
            return usage_error(invocation, "'%s' must end in .map, .cfg, .xml, .png, .jpg or .webp",
                               path);
    enum picture_format format;
    path = option_value(invocation, "heightmap");
    if (path && !picture_format_of(path, &format))
        return usage_error(invocation, "the heightmap '%s' must end in .png, .jpg or .webp", path);
    if (wants(invocation, OUTPUT_SCENARIO) && !options->players && !options->fair)
        return usage_error(invocation, "a scenario needs sides: add --fair or --players N");
    if (!nth_file(invocation, 0) && !wants_stats(invocation))
        return usage_error(invocation, "say what to write: -o world.map, --heightmap or --stats");
    for (size_t i = 0; (path = nth_file(invocation, i)); i++) {
        if (strcmp(path, "-") == 0 && wants_stats(invocation))
            return usage_error(invocation, "the statistics need standard output, so '-' is taken");
        for (size_t j = 0; j < i; j++)
            if (output_is_same(path, nth_file(invocation, j)))
                return usage_error(invocation, "'%s' would be written twice", path);
    }
    return true;
}

static bool write_picture(const struct invocation *invocation, struct picture picture,
                          const char *path)
{
    struct encoding encoding;
    return encoding_from_options(invocation, path, &encoding) &&
           picture_write(&picture, path, encoding, invocation->reporter);
}

/* Settles the scale, and refuses a size or rules that would fail once the world is made. */
static bool prepare_pictures(const struct invocation *invocation,
                             const struct world_options *options, double *scale)
{
    struct shrinking shrinking;
    if (!shrinking_from_options(invocation, wants(invocation, OUTPUT_PICTURE), &shrinking))
        return false;
    const struct map with_border = {.width = options->width + 2, .height = options->height + 2};
    *scale = framing_scale(&with_border, shrinking);
    struct rect whole = framing_whole(&with_border, *scale);
    const char *path;
    enum picture_format format;
    for (size_t i = 0; (path = option_nth(invocation, "output", i)); i++)
        if (kind_of(path) == OUTPUT_PICTURE && picture_format_of(path, &format) &&
            !picture_check_size(whole.width, whole.height, format, SHRINKING_REMEDY, IN_FILE(path),
                                invocation->reporter))
            return false;
    return !wants(invocation, OUTPUT_PICTURE) || rules_from_options(invocation);
}

static bool write_pictures(const struct invocation *invocation, const struct map *map, double scale)
{
    struct edition *edition =
        workspace_match(invocation->workspace, map_copy(map, invocation->reporter), NULL,
                        (struct look){0}, invocation->reporter);
    bool is_done = edition != NULL;
    struct scaled_scene scaled;
    const char *path;
    for (size_t i = 0; is_done && (path = option_nth(invocation, "output", i)); i++)
        if (kind_of(path) == OUTPUT_PICTURE)
            is_done =
                write_picture(invocation, scaled_picture(&scaled, &edition->scene, scale), path);
    edition_drop(edition);
    return is_done;
}

/* The pictures come first, so that a mistake in the rules or the art leaves no file written. */
static bool write_outputs(const struct invocation *invocation, const struct feature_map *world,
                          double scale)
{
    const struct reporter *reporter = invocation->reporter;
    struct map *map = feature_map_to_map(world, reporter);
    bool is_done =
        map && (!wants(invocation, OUTPUT_PICTURE) || write_pictures(invocation, map, scale));
    const char *path;
    for (size_t i = 0; is_done && (path = option_nth(invocation, "output", i)); i++) {
        if (kind_of(path) == OUTPUT_MAP)
            is_done = map_write(map, path, reporter);
        else if (kind_of(path) == OUTPUT_SCENARIO)
            is_done = world_write_scenario(world, map, path, reporter);
        else if (kind_of(path) == OUTPUT_FEATURE_MAP)
            is_done = feature_map_write(world, path, reporter);
    }
    map_free(map);
    return is_done;
}

static bool print_stats(const struct invocation *invocation, const struct feature_map *world)
{
    if (!wants_stats(invocation))
        return true;
    struct buffer text = {0};
    if (invocation->json)
        stats_as_json(world, &text);
    else
        stats_as_text(world, &text);
    return console_print_last(&text, invocation->reporter);
}

static bool print_settings(const struct invocation *invocation)
{
    if (option_given(invocation, "settings") || nth_file(invocation, 0) || wants_stats(invocation))
        return usage_error(invocation, "--print-settings only prints the defaults, as in: terrac "
                                       "generate --print-settings > settings.xml");
    return generator_settings_write_defaults("-", invocation->reporter);
}

static bool run(const struct invocation *invocation)
{
    if (option_given(invocation, "print-settings"))
        return print_settings(invocation);
    struct world_options options = world_options_default(os_random() % RANDOM_SEEDS);
    options.threads = invocation->threads;
    struct generator_settings settings;
    if (!world_options_read(&options, &invocation->options, invocation->reporter) ||
        !check_outputs(invocation, &options) ||
        !world_settings_read(&settings, &invocation->options, invocation->reporter))
        return false;
    double scale;
    if (!prepare_pictures(invocation, &options, &scale))
        return false;
    /* Even with --quiet: without the seed, the world could never be made again. */
    if (!option_given(invocation, "seed"))
        fprintf(stderr, "seed %" PRIu64 "\n", options.seed);
    struct feature_map *world = generate_world(&options, &settings, invocation->reporter);
    if (!world)
        return false;
    const char *heightmap = option_value(invocation, "heightmap");
    bool is_done = write_outputs(invocation, world, scale) &&
                   (!heightmap || write_picture(invocation, heightmap_picture(world), heightmap)) &&
                   print_stats(invocation, world);
    feature_map_free(world);
    return is_done;
}

static const struct option_spec options[] = {
    {"output", 'o', "OUT",
     "a .map, a scenario (.cfg), a feature map (.xml), or a .png, .jpg or .webp",
     OPTION_OUTPUT | OPTION_REPEATS},
    SHRINKING_OPTIONS,
    WORLD_OPTIONS,
    {"print-settings", 0, NULL, "print the default settings, with comments", OPTION_ONCE},
    {"heightmap", 0, "FILE", "draw the heights, with rivers, beaches and towns", OPTION_OUTPUT},
    {"stats", 0, NULL, "print each feature's share, and with --fair each side's", OPTION_ONCE},
    {0},
};

const struct command generate_command = {
    .name = "generate",
    .operands = "-o OUT",
    .summary = "make a new map from a seed",
    .details = "The same seed, options and settings always give the same map.",
    .examples = "terrac generate -o world.map -o world.png --seed 7\n"
                "terrac generate -o duel.cfg --size 40x30 --latitudes 30..60 --players 2 --fair\n"
                "terrac generate -o world.xml --shape continents --rainfall wet --stats",
    .options = options,
    .run = run,
};
