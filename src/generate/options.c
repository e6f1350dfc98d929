#include "generate/options.h"

#include "base/limits.h"

static bool parse_size(struct world_options *options, const given_options *given,
                       const struct reporter *reporter)
{
    const char *text = options_value(given, "size");
    int size[2] = {options->width, options->height};
    if (!options_within_limit(given, "size", LIMIT_MAP_SIDE, "hexes a side", reporter))
        return false;
    if (text && !parse_integers(text, strchr(text, 'X') ? 'X' : 'x', 2, LEAST_WORLD_SIDE,
                                LIMIT_MAP_SIDE, size))
        return report_error(reporter, NULL, CODE_USAGE,
                            "--size takes WxH, each from %d to the limit of %d, not '%s'",
                            LEAST_WORLD_SIDE, LIMIT_MAP_SIDE, text);
    options->width = size[0];
    options->height = size[1];
    return true;
}

static bool parse_latitudes(struct world_options *options, const given_options *given,
                            const struct reporter *reporter)
{
    const char *text = options_value(given, "latitudes");
    if (!text)
        return true;
    const char *dots = strstr(text, "..");
    int64_t bottom;
    int64_t top;
    if (!dots || !slice_to_integer(slice_between(text, dots), -90, 90, &bottom) ||
        !slice_to_integer(slice_of(dots + 2), bottom, 90, &top))
        return report_error(
            reporter, NULL, CODE_USAGE,
            "--latitudes takes SOUTH..NORTH in whole degrees from -90 to 90, such as "
            "20..55, not '%s'",
            text);
    options->bottom_latitude = (int)bottom;
    options->top_latitude = (int)top;
    return true;
}

bool world_options_read(struct world_options *options, const given_options *given,
                        const struct reporter *reporter)
{
    int64_t seed = (int64_t)options->seed;
    int64_t climate = options->climate_level;
    int64_t players = options->players;
    int shape = (int)options->shape;
    int rainfall = (int)options->rainfall;
    if (!options_integer(given, "seed", 0, INT64_MAX, &seed, reporter) ||
        !options_integer(given, "climate", 0, MOST_CLIMATE_LEVEL, &climate, reporter) ||
        !options_integer(given, "players", 0, MOST_PLAYERS, &players, reporter) ||
        !options_choice(given, "shape", &shape, reporter) ||
        !options_choice(given, "rainfall", &rainfall, reporter) ||
        !parse_size(options, given, reporter) || !parse_latitudes(options, given, reporter))
        return false;
    options->seed = (uint64_t)seed;
    options->climate_level = (int)climate;
    options->players = (int)players;
    options->shape = (enum world_shape)shape;
    options->rainfall = (enum rainfall)rainfall;
    options->coastal_mountains = options_have(given, "coastal-mountains");
    options->fair = options_have(given, "fair");
    if (options->fair && options_have(given, "players") && !players)
        return report_error(reporter, NULL, CODE_USAGE, "--fair needs at least one player");
    return true;
}

bool world_settings_read(struct generator_settings *settings, const given_options *given,
                         const struct reporter *reporter)
{
    *settings = generator_settings_default();
    const char *path = options_value(given, "settings");
    return !path || generator_settings_read(settings, path, reporter);
}
