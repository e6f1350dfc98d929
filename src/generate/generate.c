#include "generate/generate.h"

#include "base/limits.h"
#include "generate/codes.h"
#include "generate/fair/fair.h"
#include "generate/steps/steps.h"

enum { USUAL_FAIR_PLAYERS = 2 };

struct world_options world_options_default(uint64_t seed)
{
    return (struct world_options){.seed = seed,
                                  .width = DEFAULT_WORLD_WIDTH,
                                  .height = DEFAULT_WORLD_HEIGHT,
                                  .shape = SHAPE_ISLAND,
                                  .rainfall = RAINFALL_NORMAL,
                                  .bottom_latitude = -90,
                                  .top_latitude = 90,
                                  .threads = 1};
}

static bool check_options(const struct world_options *options, const struct reporter *reporter)
{
    const struct {
        const char *name;
        enum code code;
        int value, least, most;
    } ranges[] = {
        {"width", CODE_LIMIT, options->width, LEAST_WORLD_SIDE, LIMIT_MAP_SIDE},
        {"height", CODE_LIMIT, options->height, LEAST_WORLD_SIDE, LIMIT_MAP_SIDE},
        {"shape", CODE_BAD_VALUE, (int)options->shape, 0, SHAPE_COUNT - 1},
        {"rainfall", CODE_BAD_VALUE, (int)options->rainfall, 0, RAINFALL_COUNT - 1},
        {"climate level", CODE_BAD_VALUE, options->climate_level, 0, MOST_CLIMATE_LEVEL},
        {"bottom latitude", CODE_BAD_VALUE, options->bottom_latitude, -90, 90},
        {"top latitude", CODE_BAD_VALUE, options->top_latitude, -90, 90},
        {"number of players", CODE_BAD_VALUE, options->players, 0, MOST_PLAYERS},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (ranges[i].value < ranges[i].least || ranges[i].value > ranges[i].most)
            return report_error(reporter, NULL, ranges[i].code,
                                "a generated map's %s must be from %d to %d, not %d",
                                ranges[i].name, ranges[i].least, ranges[i].most, ranges[i].value);
    return true;
}

static bool make_land(struct feature_map *world)
{
    if (!heights_raise(world) || !shores_draw(world) || !rivers_run(world))
        return false;
    climate_apply(world);
    plates_divide(world);
    if (!world->options.fair)
        towns_found(world);
    return true;
}

static void count_features(struct feature_map *world)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        world->tallies[feature].count = 0;
    for (int i = 0; i < site_count(world); i++)
        world->tallies[world->sites[i].feature].count++;
}

static bool place_features(struct feature_map *world, bool *on_route,
                           const struct reporter *reporter)
{
    if (!floodplains_spread(world))
        return report_no_memory(reporter);
    if (!world->options.coastal_mountains)
        shores_lower_mountains(world);
    if (!world->options.fair && !castles_settle(world, on_route, reporter))
        return false;
    if (!ice_freeze(world))
        return report_no_memory(reporter);
    cover_scan(world);
    if (!fissures_open(world, on_route))
        return report_no_memory(reporter);
    if (world->options.fair && !fair_settle(world, reporter))
        return false;
    ice_melt(world);
    count_features(world);
    return true;
}

static bool fill_world(struct feature_map *world, const struct reporter *reporter)
{
    world->sites = calloc((size_t)site_count(world), sizeof *world->sites);
    bool *on_route = calloc((size_t)site_count(world), sizeof *on_route);
    bool filled = world->sites && on_route && make_land(world)
                      ? place_features(world, on_route, reporter)
                      : report_no_memory(reporter);
    free(on_route);
    return filled;
}

struct feature_map *generate_world(const struct world_options *options,
                                   const struct generator_settings *settings,
                                   const struct reporter *reporter)
{
    if (!check_options(options, reporter))
        return NULL;
    struct feature_map *world = malloc(sizeof *world);
    if (!world) {
        report_no_memory(reporter);
        return NULL;
    }
    *world = (struct feature_map){*options, *settings, .width = options->width + 2,
                                  .height = options->height + 2};
    if (options->fair && !options->players)
        world->options.players = USUAL_FAIR_PLAYERS;
    if (fill_world(world, reporter))
        return world;
    feature_map_free(world);
    return NULL;
}

struct map *generate_world_map(const struct world_options *options,
                               const struct generator_settings *settings,
                               const struct reporter *reporter)
{
    struct feature_map *world = generate_world(options, settings, reporter);
    struct map *map = world ? feature_map_to_map(world, reporter) : NULL;
    feature_map_free(world);
    return map;
}

struct map *generate_map(uint64_t seed, int width, int height, const struct reporter *reporter)
{
    struct world_options options = world_options_default(seed);
    options.width = width;
    options.height = height;
    struct generator_settings settings = generator_settings_default();
    return generate_world_map(&options, &settings, reporter);
}
