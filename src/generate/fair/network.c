/* A wave spreads from all the members at once, and is slowed by each hex's cost. Where the waves of
 * two parts that are still apart meet, the way back to each becomes a path, and the parts are one.
 * This gives a tree that is close to the cheapest. Costs are small whole numbers, so the wave's
 * front is a ring of lists, one for each coming moment, and each hex is handled once. */
#include "generate/fair/network.h"

enum { UNREACHED = -1, END_OF_LIST = -1, PASSED = -2, MOMENTS = NETWORK_MOST_COST + 1 };

struct wave_hex {
    int came_from;
    int part;    /* another hex of the same part; the one that stands for it names itself */
    int next_up; /* in its list of the front, or PASSED */
};

struct wave {
    const struct feature_map *world;
    network_cost *cost_of;
    bool *is_member;
    struct wave_hex *hexes;
    int front[MOMENTS];
    int now, waiting;
};

static int part_of(struct wave *wave, int index)
{
    struct wave_hex *hexes = wave->hexes;
    while (hexes[index].part != index)
        index = hexes[index].part = hexes[hexes[index].part].part;
    return index;
}

static void schedule(struct wave *wave, int index, int from, int delay)
{
    int *list = &wave->front[(wave->now + delay) % MOMENTS];
    wave->hexes[index] = (struct wave_hex){from, from, *list};
    *list = index;
    wave->waiting++;
}

static void trace_back(struct wave *wave, int index)
{
    for (; !wave->is_member[index]; index = wave->hexes[index].came_from)
        wave->is_member[index] = true;
}

static void meet(struct wave *wave, int here, int there)
{
    int ours = part_of(wave, here);
    int theirs = part_of(wave, there);
    if (ours == theirs)
        return;
    wave->hexes[ours].part = theirs;
    trace_back(wave, here);
    trace_back(wave, there);
}

static void pass(struct wave *wave, int index)
{
    wave->hexes[index].next_up = PASSED;
    wave->waiting--;
    FOR_EACH_NEIGHBOR (next, wave->world, index) {
        if (wave->hexes[next].next_up == PASSED) {
            meet(wave, index, next);
        } else if (wave->hexes[next].came_from == UNREACHED && !site_is_border(wave->world, next)) {
            int cost = wave->cost_of(wave->world, next);
            if (cost != NETWORK_BARRED)
                schedule(wave, next, index, cost);
        }
    }
}

static void start(struct wave *wave)
{
    for (int moment = 0; moment < MOMENTS; moment++)
        wave->front[moment] = END_OF_LIST;
    for (int i = 0; i < site_count(wave->world); i++) {
        wave->hexes[i].came_from = UNREACHED;
        if (wave->is_member[i])
            schedule(wave, i, i, 0);
    }
}

bool network_join(const struct feature_map *world, network_cost *cost_of, int most_cost,
                  bool *is_member)
{
    struct wave wave = {.world = world, .cost_of = cost_of};
    wave.is_member = is_member;
    wave.hexes = calloc((size_t)site_count(world), sizeof *wave.hexes);
    if (!wave.hexes)
        return false;
    start(&wave);
    for (; wave.waiting && wave.now <= most_cost / 2; wave.now++) {
        int *list = &wave.front[wave.now % MOMENTS];
        while (*list != END_OF_LIST) {
            int index = *list;
            *list = wave.hexes[index].next_up;
            pass(&wave, index);
        }
    }
    free(wave.hexes);
    return true;
}
