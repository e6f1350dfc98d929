/* A breadth-first search from all the keeps at once, in which each hex admits two sides. A side
 * that comes third to a hex cannot come first or second to any beyond it. */
#include "generate/fair/race.h"

typedef bool hex_test(const struct feature_map *world, int index);

bool race_init(struct race *race, const struct feature_map *world)
{
    size_t count = (size_t)site_count(world);
    *race = (struct race){world, calloc(count, sizeof *race->walking),
                          calloc(count, sizeof *race->roaming),
                          .queue = calloc(2 * count, sizeof *race->queue)};
    return race->walking && race->roaming && race->queue;
}

void race_release(struct race *race)
{
    free(race->walking);
    free(race->roaming);
    free(race->queue);
}

struct heat {
    struct podium *podiums;
    int *queue; /* twice a hex's index, plus one for its second arrival */
    int queued;
};

static void arrive(struct heat *heat, int index, unsigned side, unsigned steps)
{
    struct podium *podium = &heat->podiums[index];
    bool is_second = podium->first.side != NO_SIDE;
    *(is_second ? &podium->second : &podium->first) =
        (struct arrival){side % (1U << SIDE_BITS), steps % (1U << STEP_BITS)};
    heat->queue[heat->queued++] = 2 * index + is_second;
}

/* Gives the length of the queue. */
static int run_over(struct race *race, const struct keeps *keeps, hex_test *may_enter,
                    struct podium *podiums)
{
    const struct feature_map *world = race->world;
    struct heat heat = {podiums, race->queue, 0};
    memset(podiums, 0, (size_t)site_count(world) * sizeof *podiums);
    for (int i = 0; i < world->options.players; i++)
        arrive(&heat, keeps->index[i], (unsigned)i + 1, 0);
    for (int i = 0; i < heat.queued; i++) {
        int index = heat.queue[i] / 2;
        struct arrival runner = heat.queue[i] % 2 ? podiums[index].second : podiums[index].first;
        FOR_EACH_NEIGHBOR (next, world, index)
            if (podiums[next].second.side == NO_SIDE && podiums[next].first.side != runner.side &&
                may_enter(world, next))
                arrive(&heat, next, runner.side, runner.steps + 1U);
    }
    return heat.queued;
}

static bool is_roamable(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    return site->ground != GROUND_OCEAN || site->feature == FEATURE_ICE;
}

void race_run(struct race *race, const struct keeps *keeps)
{
    run_over(race, keeps, is_roamable, race->roaming);
    int queued = run_over(race, keeps, is_walkable, race->walking);
    race->reached = (struct site_list){race->queue, 0};
    for (int i = 0; i < queued; i++)
        if (race->queue[i] % 2 == 0)
            race->reached.indexes[race->reached.count++] = race->queue[i] / 2;
}

static int winner_against(struct arrival walker, struct podium rivals)
{
    struct arrival rival = rivals.first.side == walker.side ? rivals.second : rivals.first;
    return rival.side == NO_SIDE || walker.steps < rival.steps ? walker.side : NO_SIDE;
}

int race_winner(const struct race *race, int index)
{
    return winner_against(race->walking[index].first, race->walking[index]);
}

int race_sure_winner(const struct race *race, int index)
{
    return winner_against(race->walking[index].first, race->roaming[index]);
}
