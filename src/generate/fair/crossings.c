#include "generate/fair/crossings.h"

#include "base/numbers.h"
#include "generate/fair/network.h"
#include "generate/random.h"
#include "generate/steps/steps.h"

enum {
    /* A region is large if it has this many hexes, and this part of all passable land. */
    LEAST_REGION_HEXES = 12,
    LEAST_REGION_PART = 50,
    LAND_COST = 1,
    PASS_COST = 3,
    USUAL_WATER_COST = 4,
    MOST_WATER_COST = 8, /* each hex costs from 1 to this, so that a long ford winds */
    DEPTH_COST = 1,
    ICE_COST = 12,
};

void crossing_open(struct feature_map *world, int index)
{
    if (is_walkable(world, index))
        return;
    struct site *site = &world->sites[index];
    site->feature = site_is_land(site) ? FEATURE_NONE : FEATURE_FORD;
    site->melts = 0;
    if (site->relief == RELIEF_MOUNTAIN)
        site->relief = RELIEF_HILLS;
}

static bool is_between_banks(const struct feature_map *world, int index)
{
    struct neighbors around = neighbors_of(world, index);
    for (enum hex_dir dir = HEX_N; around.count == HEX_DIR_COUNT && dir < HEX_S; dir++)
        if (is_walkable(world, around.index[dir]) &&
            is_walkable(world, around.index[hex_dir_opposite(dir)]))
            return true;
    return false;
}

void crossings_ford_rivers(struct feature_map *world)
{
    for (size_t number = 0; number < world->rivers.count; number++) {
        const struct river *river = &world->rivers.items[number];
        int unforded_hexes = 0;
        for (size_t i = river->first; i < river->first + river->length; i++) {
            int index = world->courses.items[i].index;
            if (++unforded_hexes >= world->settings.fair.ford_spacing_hexes &&
                is_between_banks(world, index)) {
                crossing_open(world, index);
                unforded_hexes = 0;
            }
        }
    }
}

static int cost_of_crossing(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    if (is_walkable(world, index))
        return LAND_COST;
    if (site_is_land(site))
        return PASS_COST;
    if (site->feature == FEATURE_ICE)
        return ICE_COST;
    struct dice dice = dice_at(world->options.seed, STREAM_STRAITS, index);
    return dice_between(&dice, 1, MOST_WATER_COST) +
           (site->ground == GROUND_OCEAN ? DEPTH_COST : 0);
}

static void make_shallow(struct feature_map *world, int index)
{
    struct site *site = &world->sites[index];
    if (site->ground != GROUND_OCEAN)
        return;
    site->ground = GROUND_COAST;
    site->height = (int16_t)world->settings.band_top[BAND_SHALLOWS];
}

/* A ford over a strait lies on a bank of shallows, not in the open ocean. */
static void open_with_bank(struct feature_map *world, int index)
{
    crossing_open(world, index);
    if (!site_is_sea(&world->sites[index]))
        return;
    make_shallow(world, index);
    FOR_EACH_NEIGHBOR (next, world, index)
        make_shallow(world, next);
}

static void mark_large_regions(struct regions *regions, bool *is_member)
{
    int least_hexes =
        int_max(LEAST_REGION_HEXES, count_passable_land(regions->world) / LEAST_REGION_PART);
    regions_rewind(regions);
    for (struct site_list region; regions_next(regions, &region);)
        for (int i = 0; region.count >= least_hexes && i < region.count; i++)
            is_member[region.indexes[i]] = true;
}

bool crossings_join_regions(struct feature_map *world, struct regions *regions, int strait_hexes)
{
    bool *is_member = calloc((size_t)site_count(world), sizeof *is_member);
    if (!is_member)
        return false;
    mark_large_regions(regions, is_member);
    bool joined = network_join(world, cost_of_crossing, strait_hexes * USUAL_WATER_COST, is_member);
    for (int i = 0; joined && i < site_count(world); i++)
        if (is_member[i])
            open_with_bank(world, i);
    free(is_member);
    return joined;
}
