/* Lays the recipe's grid over the hexes. The grid has the same few cells on any map, so noise
 * supplies the detail: it bends the straight ridges, frays the coast and raises mountain chains. */
#include "base/numbers.h"
#include "base/workers.h"
#include "generate/noise.h"
#include "generate/recipe.h"
#include "generate/scale.h"
#include "generate/steps.h"

enum {
    OPEN_SEA_HEXES = 1, /* inside the border, around an island */
    SINKING_SHARE = 14, /* the land sinks over one part in this many of the shorter side */
};

struct weathering {
    struct feature_map *world;
    struct grid grid;
    struct noise across, down, roughness, crests;
};

/* A gentler slope near sea level gives room to shallows, beaches and lowland. */
static int ease_slopes(const struct generator_settings *settings, int height)
{
    int sea_level = settings->band_top[BAND_SHALLOWS];
    int shore = settings->weathering.shore_height;
    int above = height - sea_level;
    if (abs(above) < shore)
        above = above * (shore + 3 * abs(above)) / (4 * shore);
    return sea_level + (above > 0 ? share_of(above, settings->weathering.upland_ppm) : above);
}

/* Chains follow the lines where the noise is zero, and fade towards the coast. */
static int crest_height(const struct generator_settings *settings, int height, int noise)
{
    int sharpness = int_max(0, NOISE_ONE - 5 * abs(noise));
    int full = settings->weathering.shore_height + 1;
    int inland = int_clamp(height - settings->band_top[BAND_SHALLOWS], 0, full);
    return settings->weathering.crest_height * sharpness / NOISE_ONE * inland / full;
}

static int sink_towards_edge(const struct feature_map *world, struct hex hex, int height)
{
    int to_edge = int_min(hex.x, world->width - 1 - hex.x);
    if (world->options.shape == SHAPE_ISLAND)
        to_edge = int_min(to_edge, int_min(hex.y, world->height - 1 - hex.y));
    int slope_hexes = 1 + int_min(world->width, world->height) / SINKING_SHARE;
    int floor = world->settings.band_top[BAND_DEEP_OCEAN];
    int inside = int_max(0, to_edge - OPEN_SEA_HEXES);
    if (inside >= slope_hexes || height <= floor)
        return height;
    return floor + (height - floor) * inside / slope_hexes;
}

static bool weather_row(void *context, size_t job, unsigned worker)
{
    (void)worker;
    const struct weathering *weathering = context;
    struct feature_map *world = weathering->world;
    const struct generator_settings *settings = &world->settings;
    const struct grid *grid = &weathering->grid;
    struct hex hex = {0, (int)job};
    struct noise_row across, down, roughness, crests;
    noise_fill_row(world, weathering->across, hex.y, &across);
    noise_fill_row(world, weathering->down, hex.y, &down);
    noise_fill_row(world, weathering->roughness, hex.y, &roughness);
    noise_fill_row(world, weathering->crests, hex.y, &crests);
    int warp_cells =
        settings->weathering.warp_cells * settings->doubling.factor * settings->tripling.factor;
    int sea_level = settings->band_top[BAND_SHALLOWS];
    for (; hex.x < world->width; hex.x++) {
        int x = (int)((int64_t)hex.x * grid->width * CELL_PARTS / world->width);
        int y = (int)((int64_t)hex_down_units(hex) * grid->height * CELL_PARTS / ROW_UNITS /
                      world->height);
        int height = grid_sample(grid, x + across.at[hex.x] * warp_cells / (NOISE_ONE / CELL_PARTS),
                                 y + down.at[hex.x] * warp_cells / (NOISE_ONE / CELL_PARTS));
        /* The sea floor is calmer, or the deep would be speckled. */
        int exposure = int_clamp(height, 0, sea_level) + 1;
        height += roughness.at[hex.x] * settings->weathering.roughness / NOISE_ONE * exposure /
                  (sea_level + 1);
        height = ease_slopes(settings, sink_towards_edge(world, hex, height));
        height += crest_height(settings, height, crests.at[hex.x]);
        world->sites[hex.y * world->width + hex.x].height =
            (int16_t)int_clamp(height, 0, MOST_HEIGHT);
    }
    return true;
}

bool heights_raise(struct feature_map *world)
{
    int side = world_side_units(world);
    int crest_units =
        scale_up(world, world->settings.weathering.crest_spacing_hexes, 1) * ROW_UNITS;
    struct weathering weathering = {.world = world,
                                    .across = {STREAM_WARP_ACROSS, side / 4, 6, 55},
                                    .down = {STREAM_WARP_DOWN, side / 4, 6, 55},
                                    .roughness = {STREAM_ROUGHNESS, side / 7, 9, 62},
                                    .crests = {STREAM_CRESTS, crest_units, 6, 42}};
    bool made =
        recipe_make_grid(world, &weathering.grid) &&
        workers_run(world->options.threads, (size_t)world->height, weather_row, &weathering);
    grid_release(&weathering.grid);
    return made;
}
