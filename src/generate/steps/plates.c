/* Each hex belongs to the tectonic plate whose random centre is nearest, after noise has shifted
 * the hex to bend the boundaries. Fissures open at random near those, or anywhere if there is no
 * room. */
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

static bool touches_other_plate(const struct feature_map *world, int index)
{
    FOR_EACH_NEIGHBOR (next, world, index)
        if (world->sites[next].plate != world->sites[index].plate)
            return true;
    return false;
}

/* Measures the steps from each hex to another plate. A hex too far away for a fissure keeps 0. */
static void measure_to_boundary(const struct feature_map *world, uint8_t *distances)
{
    for (int i = 0; i < site_count(world); i++)
        distances[i] = touches_other_plate(world, i);
    for (int steps = 1; steps < world->settings.fissures.distance_hexes.most; steps++) {
        for (int index = 0; index < site_count(world); index++) {
            if (distances[index] != steps)
                continue;
            FOR_EACH_NEIGHBOR (next, world, index)
                if (!distances[next])
                    distances[next] = (uint8_t)(steps + 1);
        }
    }
}

struct fissure_ground {
    const uint8_t *distances;
    const bool *on_route;
    int least_distance;
};

static bool may_open(const struct feature_map *world, struct fissure_ground ground, int index)
{
    const struct site *site = &world->sites[index];
    return ground.distances[index] >= ground.least_distance && site_is_passable_land(site) &&
           site->feature == FEATURE_NONE && !ground.on_route[index];
}

/* Gives the number that found no place. */
static int scatter(struct feature_map *world, struct fissure_ground ground, int wanted,
                   struct dice *dice)
{
    struct lottery lottery = {wanted, 0};
    for (int i = 0; wanted && i < site_count(world); i++)
        lottery.left += may_open(world, ground, i);
    for (int i = 0; lottery.wanted && i < site_count(world); i++)
        if (may_open(world, ground, i) && lottery_wins(&lottery, dice))
            world->sites[i].feature = FEATURE_FISSURE;
    return lottery.wanted;
}

bool fissures_open(struct feature_map *world, const bool *on_route)
{
    uint8_t *distances = calloc((size_t)site_count(world), sizeof *distances);
    if (!distances)
        return false;
    measure_to_boundary(world, distances);
    struct tally *tally = &world->tallies[FEATURE_FISSURE];
    tally->among = count_passable_land(world);
    tally->quota_ppm = world->settings.fissures.share_ppm;
    int wanted = (int)(((int64_t)tally->among * tally->quota_ppm + WHOLE_PPM - 1) / WHOLE_PPM);
    struct dice dice = dice_for(world->options.seed, STREAM_FISSURES);
    struct fissure_ground near = {distances, on_route,
                                  world->settings.fissures.distance_hexes.least};
    struct fissure_ground anywhere = {distances, on_route, 0};
    int unplaced = scatter(world, near, wanted, &dice);
    scatter(world, anywhere, unplaced, &dice);
    free(distances);
    return true;
}
