/* Fissures open at random near the boundaries of plates, or anywhere if there is no room there. */
#include "generate/random.h"
#include "generate/steps/steps.h"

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
