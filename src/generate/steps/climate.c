/* Sets the relief and the ground of the land. Latitude, bent by noise, gives belts of moisture and
 * of cold, and height adds to the cold. Cold land is tundra or snow; the rest is desert, plains or
 * grassland by its moisture. The relief follows the height alone. */
#include "base/numbers.h"
#include "base/workers.h"
#include "generate/noise.h"
#include "generate/scale.h"
#include "generate/steps/steps.h"

enum { FULL_MOISTURE = 100, TEMPERATE_MOISTURE = 80 };

/* Wet on the equator, dry at the dry latitude, and moist again well before twice that. */
static int belt_moisture(const struct generator_settings *settings, int centidegrees)
{
    int dry = settings->climate.dry_latitude * 100;
    if (centidegrees < dry)
        return FULL_MOISTURE * (dry - centidegrees) / dry;
    return int_min(TEMPERATE_MOISTURE, 3 * FULL_MOISTURE * (centidegrees - dry) / (2 * dry));
}

static enum ground ground_of(const struct generator_settings *settings, int height,
                             int centidegrees, int moisture_noise)
{
    int sea_level = settings->band_top[BAND_SHALLOWS];
    int cold = centidegrees + (height - sea_level) * settings->climate.mountain_degrees * 100 /
                                  (settings->band_top[BAND_HIGH_HILLS] - sea_level + 1);
    if (cold >= settings->climate.snow_latitude * 100)
        return GROUND_SNOW;
    if (cold >= settings->climate.tundra_latitude * 100)
        return GROUND_TUNDRA;
    int moisture = belt_moisture(settings, centidegrees) +
                   moisture_noise * settings->climate.moisture_spread / NOISE_ONE;
    if (moisture < settings->climate.desert_moisture)
        return GROUND_DESERT;
    return moisture < settings->climate.plains_moisture ? GROUND_PLAINS : GROUND_GRASSLAND;
}

static void set_relief(const struct feature_map *world, int index, struct site *site)
{
    enum band band = band_of(&world->settings, site->height);
    if (band < BAND_MOUNTAINS) {
        site->relief = band < BAND_LOW_HILLS ? RELIEF_FLAT : RELIEF_HILLS;
        return;
    }
    site->relief = RELIEF_MOUNTAIN;
    struct dice dice = dice_at(world->options.seed, STREAM_ROCK, index);
    if (dice_chance(&dice, band == BAND_MOUNTAINS ? world->settings.rock.mountain_ppm
                                                  : world->settings.rock.snow_peak_ppm))
        site->feature = FEATURE_ROCK;
}

static bool apply_to_row(void *context, size_t job, unsigned worker)
{
    (void)worker;
    struct feature_map *world = context;
    int y = (int)job;
    int side = world_side_units(world);
    struct noise_row wander, moisture;
    noise_fill_row(world, (struct noise){STREAM_BELTS, side / 3, 10, 60}, y, &wander);
    noise_fill_row(world, (struct noise){STREAM_MOISTURE, side / 5, 10, 65}, y, &moisture);
    int centidegrees = row_centidegrees(world, y);
    for (int x = 0; x < world->width; x++) {
        int index = y * world->width + x;
        struct site *site = &world->sites[index];
        if (site->ground != GROUND_GRASSLAND)
            continue;
        int strayed = wander.at[x] * world->settings.climate.wander_degrees * 100 / NOISE_ONE;
        site->ground = (uint8_t)ground_of(&world->settings, site->height,
                                          abs(centidegrees + strayed), moisture.at[x]);
        set_relief(world, index, site);
    }
    return true;
}

void climate_apply(struct feature_map *world)
{
    workers_run(world->options.threads, (size_t)world->height, apply_to_row, world);
}
