/* Each hex belongs to the tectonic plate whose random centre is nearest, after noise has shifted
 * the hex to bend the boundaries. */
#include "base/workers.h"
#include "generate/noise.h"
#include "generate/scale.h"
#include "generate/steps/grid.h"
#include "generate/steps/steps.h"

struct plates {
    struct feature_map *world;
    struct cell centres[MOST_PLATES]; /* in the units of noise.h */
};

static int nearest_plate(const struct plates *plates, struct cell place)
{
    int nearest = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < plates->world->settings.climate.plates; i++) {
        int64_t across = place.x - plates->centres[i].x;
        int64_t down = place.y - plates->centres[i].y;
        if (across * across + down * down < least) {
            least = across * across + down * down;
            nearest = i;
        }
    }
    return nearest;
}

static bool divide_row(void *context, size_t job, unsigned worker)
{
    (void)worker;
    const struct plates *plates = context;
    struct feature_map *world = plates->world;
    struct hex hex = {0, (int)job};
    int side = world_side_units(world);
    struct noise_row across, down;
    noise_fill_row(world, (struct noise){STREAM_PLATES_ACROSS, side / 4, 3, 50}, hex.y, &across);
    noise_fill_row(world, (struct noise){STREAM_PLATES_DOWN, side / 4, 3, 50}, hex.y, &down);
    int bend = side / 8;
    for (; hex.x < world->width; hex.x++) {
        struct cell place = {hex.x * COLUMN_UNITS + across.at[hex.x] * bend / NOISE_ONE,
                             hex_down_units(hex) + down.at[hex.x] * bend / NOISE_ONE};
        world->sites[hex.y * world->width + hex.x].plate = (uint8_t)nearest_plate(plates, place);
    }
    return true;
}

void plates_divide(struct feature_map *world)
{
    struct plates plates = {.world = world};
    struct dice dice = dice_for(world->options.seed, STREAM_PLATES);
    for (int i = 0; i < world->settings.climate.plates; i++) {
        plates.centres[i].x = dice_below(&dice, world->width * COLUMN_UNITS);
        plates.centres[i].y = dice_below(&dice, world->height * ROW_UNITS);
    }
    workers_run(world->options.threads, (size_t)world->height, divide_row, &plates);
}
