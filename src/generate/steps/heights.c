/* Lays the recipe's grid over the hexes. The grid has the same few cells on any map, so noise
 * supplies the detail: it bends the straight ridges, frays the coast and raises mountain chains. */
#include "base/numbers.h"
#include "base/workers.h"
#include "generate/noise.h"
#include "generate/scale.h"
#include "generate/steps/recipe.h"
#include "generate/steps/steps.h"

enum {
    OPEN_SEA_HEXES = 1, /* inside the border, around an island */
    USUAL_CREST_NOISE = NOISE_ONE / 5,
    SINKING_SHARE = 11, /* the land sinks over one part in this many of the shorter side */
};

struct weathering {
    struct feature_map *world;
    struct outline outline;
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

/* Flattens what is above the hills, or most of a range would be snow peaks. */
static int wear_summits(const struct generator_settings *settings, int height)
{
    int foot = settings->band_top[BAND_HIGH_HILLS];
    return height > foot ? foot + share_of(height - foot, settings->weathering.summit_ppm) : height;
}

/* The width of the slope follows `noise`, or a coast near the edge would be straight. */
static int sink_towards_edge(const struct feature_map *world, struct hex hex, int height, int noise)
{
    int to_edge = int_min(hex.x, world->width - 1 - hex.x);
    if (world->options.shape == SHAPE_ISLAND)
        to_edge = int_min(to_edge, int_min(hex.y, world->height - 1 - hex.y));
    int64_t inside = (int64_t)int_max(0, to_edge - OPEN_SEA_HEXES) * NOISE_ONE;
    int slope = NOISE_ONE + int_min(world->width, world->height) *
                                int_max(NOISE_ONE / 4, NOISE_ONE - 2 * noise) / SINKING_SHARE;
    int floor = world->settings.band_top[BAND_DEEP_OCEAN];
    if (inside >= slope || height <= floor)
        return height;
    return floor + (int)((height - floor) * inside / slope);
}

/* Where the hex lies on the grid, in CELL_PARTS to a cell. */
static struct cell place_on_grid(const struct feature_map *world, const struct world_grid *grid,
                                 struct hex hex)
{
    return (struct cell){hex.x * grid->width * CELL_PARTS / world->width,
                         hex_down_units(hex) * grid->height * (CELL_PARTS / ROW_UNITS) /
                             world->height};
}

/* Noise is strongest where the shelf is at sea level, and there it makes bays, capes and islands.
 * It fades inland, and in the deep, which would be speckled. */
static int rough_height(const struct generator_settings *settings, const struct outline *outline,
                        struct cell place, int noise)
{
    int factor = settings->doubling.factor * settings->tripling.factor;
    int land = grid_sample(&outline->land, place.x * factor, place.y * factor);
    int shelf = grid_sample(&outline->shelf, place.x - CELL_PARTS / 2, place.y - CELL_PARTS / 2);
    int sea_level = settings->band_top[BAND_SHALLOWS] + 1;
    int strength_ppm = WHOLE_PPM / sea_level * int_clamp(shelf, 0, sea_level) * 4 / 3;
    if (shelf > sea_level)
        strength_ppm = int_max(settings->weathering.inland_roughness_ppm,
                               WHOLE_PPM / sea_level * int_max(0, 2 * sea_level - shelf));
    int roughness = share_of(settings->weathering.roughness, int_min(strength_ppm, WHOLE_PPM));
    return (2 * land + 3 * int_max(land, shelf) + shelf) / 6 + noise * roughness / NOISE_ONE;
}

static bool weather_row(void *context, size_t job, unsigned worker)
{
    (void)worker;
    const struct weathering *weathering = context;
    struct feature_map *world = weathering->world;
    const struct generator_settings *settings = &world->settings;
    const struct outline *outline = &weathering->outline;
    struct hex hex = {0, (int)job};
    struct noise_row across, down, roughness, crests;
    noise_fill_row(world, weathering->across, hex.y, &across);
    noise_fill_row(world, weathering->down, hex.y, &down);
    noise_fill_row(world, weathering->roughness, hex.y, &roughness);
    noise_fill_row(world, weathering->crests, hex.y, &crests);
    for (; hex.x < world->width; hex.x++) {
        struct cell place = place_on_grid(world, &outline->shelf, hex);
        place.x += across.at[hex.x] * settings->weathering.warp_cells / (NOISE_ONE / CELL_PARTS);
        place.y += down.at[hex.x] * settings->weathering.warp_cells / (NOISE_ONE / CELL_PARTS);
        /* Capes form where a chain meets the sea, and bays between two chains. */
        int noise = roughness.at[hex.x] + USUAL_CREST_NOISE - abs(crests.at[hex.x]);
        int height = rough_height(settings, outline, place, noise);
        height = ease_slopes(settings, sink_towards_edge(world, hex, height, roughness.at[hex.x]));
        height += crest_height(settings, height, crests.at[hex.x]);
        world->sites[hex.y * world->width + hex.x].height =
            (int16_t)int_clamp(wear_summits(settings, height), 0, MOST_HEIGHT);
    }
    return true;
}

bool heights_raise(struct feature_map *world)
{
    int side = world_side_units(world);
    int crest_units =
        scale_up(world, world->settings.weathering.crest_spacing_hexes, 1) * ROW_UNITS;
    /* A wider chain needs more fine detail, or it is a smooth wall. */
    int crest_persistence = int_min(56, scale_up(world, 42, 1));
    struct weathering weathering = {.world = world,
                                    .across = {STREAM_WARP_ACROSS, side / 4, 6, 62},
                                    .down = {STREAM_WARP_DOWN, side / 4, 6, 62},
                                    .roughness = {STREAM_ROUGHNESS, side / 6, 9, 69},
                                    .crests = {STREAM_CRESTS, crest_units, 8, crest_persistence}};
    bool made =
        recipe_draw_outline(world, &weathering.outline) &&
        workers_run(world->options.threads, (size_t)world->height, weather_row, &weathering);
    grid_release(&weathering.outline.land);
    grid_release(&weathering.outline.shelf);
    return made;
}
