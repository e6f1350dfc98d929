/* The castles are joined first, by roads, and then the villages are joined to those by lanes. Both
 * prefer flat, open land, and a small random cost on each hex makes them wind. A river gets a
 * bridge where the way runs straight from bank to bank, and a ford otherwise. No way enters the
 * open ocean, so none shortens what race.c calls roaming. */
#include "generate/fair/roads.h"

#include "generate/fair/crossings.h"
#include "generate/fair/network.h"
#include "generate/random.h"

enum {
    FLAT_COST = 3,
    HILLS_COST = 6,
    FORD_COST = 8,
    RIVER_COST = 10,
    MOUNTAIN_COST = 18,
    SHALLOWS_COST = 40,
    WINDING_COST = 4,
    BEACH_COST = 3 /* on top of that of flat land */,
};

/* What a feature adds to the cost of its land. */
static const int clearing_costs[FEATURE_COUNT] = {
    [FEATURE_FLOODPLAIN] = 2, [FEATURE_FOREST] = 2, [FEATURE_RAINFOREST] = 3,
    [FEATURE_MARSH] = 5,      [FEATURE_OASIS] = 12, [FEATURE_FISSURE] = 20,
};

static int cost_of_ground(const struct site *site)
{
    static const int reliefs[RELIEF_COUNT] = {FLAT_COST, HILLS_COST, MOUNTAIN_COST};
    if (site_is_land(site))
        return reliefs[site->relief] + clearing_costs[site->feature] +
               (site->ground == GROUND_BEACH ? BEACH_COST : 0);
    if (site->feature == FEATURE_FORD)
        return FORD_COST;
    return site->ground == GROUND_RIVER ? RIVER_COST : SHALLOWS_COST;
}

static int cost_of_road(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    if (site->ground == GROUND_OCEAN || site->feature == FEATURE_ICE)
        return NETWORK_BARRED;
    struct dice dice = dice_at(world->options.seed, STREAM_ROADS, index);
    return cost_of_ground(site) + dice_below(&dice, WINDING_COST);
}

static bool is_landing(const struct feature_map *world, const bool *on_way, int index)
{
    return on_way[index] && site_is_land(&world->sites[index]);
}

static void bridge_if_straight(struct feature_map *world, const bool *on_way, int index)
{
    struct neighbors around = neighbors_of(world, index);
    for (enum hex_dir dir = HEX_N; dir < HEX_S; dir++) {
        if (is_landing(world, on_way, around.index[dir]) &&
            is_landing(world, on_way, around.index[hex_dir_opposite(dir)])) {
            world->sites[index].feature = FEATURE_BRIDGE;
            world->sites[index].axis = (uint8_t)dir;
        }
    }
}

static bool is_built_on(const struct site *site)
{
    return site->feature == FEATURE_CASTLE || site->feature == FEATURE_TOWN ||
           site->feature == FEATURE_ROAD;
}

static void pave(struct feature_map *world, const bool *on_way, int index, enum feature surface)
{
    struct site *site = &world->sites[index];
    if (!site_is_land(site) && !is_walkable(world, index))
        bridge_if_straight(world, on_way, index);
    crossing_open(world, index);
    if (site_is_land(site) && !is_built_on(site))
        site->feature = (uint8_t)surface;
}

/* Joins every hex that has the feature `ends` to the ways so far. */
static bool extend(struct feature_map *world, bool *on_way, enum feature ends, enum feature surface)
{
    for (int i = 0; i < site_count(world); i++)
        on_way[i] |= world->sites[i].feature == ends;
    if (!network_join(world, cost_of_road, INT32_MAX, on_way))
        return false;
    for (int i = 0; i < site_count(world); i++)
        if (on_way[i])
            pave(world, on_way, i, surface);
    return true;
}

bool roads_lay(struct feature_map *world)
{
    bool *on_way = calloc((size_t)site_count(world), sizeof *on_way);
    bool laid = on_way && extend(world, on_way, FEATURE_CASTLE, FEATURE_ROAD) &&
                extend(world, on_way, FEATURE_TOWN, FEATURE_LANE);
    free(on_way);
    return laid;
}
