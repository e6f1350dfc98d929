#include "generate/generate.h"
#include "base/files.h"
#include "base/limits.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/pictures.h"
#include "cli/sources.h"
#include "generate/codes.h"
#include "generate/feature_map_file.h"
#include "generate/heightmap.h"
#include "generate/stats.h"
#include "map/map_file.h"

#include <inttypes.h>
#include <stdio.h>

/* A seed that we pick has at most nine digits, so that it is easy to note down. */
enum { RANDOM_SEEDS = 1000000000 };

enum output_kind { OUTPUT_UNKNOWN, OUTPUT_MAP, OUTPUT_FEATURE_MAP, OUTPUT_PICTURE };

static enum output_kind kind_of(const char *path)
{
    enum picture_format format;
    if (strcmp(path, "-") == 0 || path_has_ending(path, ".map"))
        return OUTPUT_MAP;
    if (path_has_ending(path, ".xml"))
        return OUTPUT_FEATURE_MAP;
    return picture_format_of(path, &format) ? OUTPUT_PICTURE : OUTPUT_UNKNOWN;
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

static bool check_outputs(const struct invocation *invocation)
{
    const char *path;
    for (size_t i = 0; (path = option_nth(invocation, "output", i)); i++)
        if (kind_of(path) == OUTPUT_UNKNOWN)
            return usage_error(invocation, "'%s' must end in .map, .xml, .png, .jpg or .webp",
                               path);
    enum picture_format format;
    path = option_value(invocation, "heightmap");
    if (path && !picture_format_of(path, &format))
        return usage_error(invocation, "the heightmap '%s' must end in .png, .jpg or .webp", path);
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

static bool parse_size(const struct invocation *invocation, struct world_options *options)
{
    const char *text = option_value(invocation, "size");
    int size[2] = {options->width, options->height};
    if (!option_within_limit(invocation, "size", LIMIT_MAP_SIDE, "hexes a side"))
        return false;
    if (text && !parse_integers(text, strchr(text, 'X') ? 'X' : 'x', 2, LEAST_WORLD_SIDE,
                                LIMIT_MAP_SIDE, size))
        return usage_error(invocation,
                           "--size takes WxH, each from %d to the limit of %d, not '%s'",
                           LEAST_WORLD_SIDE, LIMIT_MAP_SIDE, text);
    options->width = size[0];
    options->height = size[1];
    return true;
}

static bool parse_latitudes(const struct invocation *invocation, struct world_options *options)
{
    const char *text = option_value(invocation, "latitudes");
    if (!text)
        return true;
    const char *dots = strstr(text, "..");
    int64_t bottom;
    int64_t top;
    if (!dots || !slice_to_integer(slice_between(text, dots), -90, 90, &bottom) ||
        !slice_to_integer(slice_of(dots + 2), bottom, 90, &top))
        return usage_error(
            invocation,
            "--latitudes takes SOUTH..NORTH in whole degrees from -90 to 90, such as "
            "20..55, not '%s'",
            text);
    options->bottom_latitude = (int)bottom;
    options->top_latitude = (int)top;
    return true;
}

static bool parse_options(const struct invocation *invocation, struct world_options *options)
{
    *options = world_options_default(0);
    int64_t seed = os_random() % RANDOM_SEEDS;
    int64_t climate = options->climate_level;
    int64_t players = options->players;
    int shape = (int)options->shape;
    int rainfall = (int)options->rainfall;
    if (!option_integer(invocation, "seed", 0, INT64_MAX, &seed) ||
        !option_integer(invocation, "climate", 0, MOST_CLIMATE_LEVEL, &climate) ||
        !option_integer(invocation, "players", 0, MOST_PLAYERS, &players) ||
        !option_choice(invocation, "shape", &shape) ||
        !option_choice(invocation, "rainfall", &rainfall) || !parse_size(invocation, options) ||
        !parse_latitudes(invocation, options))
        return false;
    options->seed = (uint64_t)seed;
    options->climate_level = (int)climate;
    options->players = (int)players;
    options->shape = (enum world_shape)shape;
    options->rainfall = (enum rainfall)rainfall;
    options->coastal_mountains = option_given(invocation, "coastal-mountains");
    options->threads = invocation->threads;
    return true;
}

static bool wants_picture(const struct invocation *invocation)
{
    const char *path;
    for (size_t i = 0; (path = option_nth(invocation, "output", i)); i++)
        if (kind_of(path) == OUTPUT_PICTURE)
            return true;
    return false;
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
    if (!shrinking_from_options(invocation, wants_picture(invocation), &shrinking))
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
    return !wants_picture(invocation) || rules_from_options(invocation);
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
    bool is_done = map && (!wants_picture(invocation) || write_pictures(invocation, map, scale));
    const char *path;
    for (size_t i = 0; is_done && (path = option_nth(invocation, "output", i)); i++) {
        if (kind_of(path) == OUTPUT_MAP)
            is_done = map_write(map, path, reporter);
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
    struct world_options options;
    if (!parse_options(invocation, &options) || !check_outputs(invocation))
        return false;
    struct generator_settings settings = generator_settings_default();
    const char *settings_path = option_value(invocation, "settings");
    if (settings_path && !generator_settings_read(&settings, settings_path, invocation->reporter))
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
    {"output", 'o', "OUT", "write a .map, a feature map (.xml) or a picture (.png, .jpg, .webp)",
     OPTION_REPEATS},
    SHRINKING_OPTIONS,
    {"seed", 0, "N", "the world's number (default: random, and printed)", OPTION_ONCE},
    {"size", 0, "WxH", "hexes inside the border (default: 84x54)", OPTION_ONCE},
    {"shape", 0, "island|continents", "one island (the default), or land from pole to pole",
     OPTION_ONCE},
    {"rainfall", 0, "arid|normal|wet|random", "how much forest, marsh and oasis (default: normal)",
     OPTION_ONCE},
    {"climate", 0, "N", "melt this many layers of polar ice, from 0 to 7", OPTION_ONCE},
    {"latitudes", 0, "A..B", "those of the bottom and top rows (default: -90..90)", OPTION_ONCE},
    {"coastal-mountains", 0, NULL, "let mountains touch the sea", OPTION_ONCE},
    {"players", 0, "N", "add castles for up to 9 players, far apart and joined by land",
     OPTION_ONCE},
    {"settings", 0, "FILE", "change the generator's numbers", OPTION_ONCE},
    {"print-settings", 0, NULL, "print the default settings, with comments", OPTION_ONCE},
    {"heightmap", 0, "FILE", "draw the heights, with rivers, beaches and towns", OPTION_ONCE},
    {"stats", 0, NULL, "print each feature's share beside its quota", OPTION_ONCE},
    {0},
};

const struct command generate_command = {
    .name = "generate",
    .operands = "-o OUT",
    .summary = "make a new map from a seed",
    .details = "The same seed, options and settings always give the same map.",
    .examples = "terrac generate -o world.map -o world.png --seed 7\n"
                "terrac generate -o duel.map --size 40x30 --latitudes 30..60 --players 2\n"
                "terrac generate -o world.xml --shape continents --rainfall wet --stats",
    .options = options,
    .run = run,
};
