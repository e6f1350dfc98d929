#include "generate/neighbors.h"

struct neighbors neighbors_of(const struct feature_map *world, int index)
{
    int width = world->width;
    struct hex hex = site_hex(world, index);
    if (!site_is_border(world, index)) {
        int upper = hex_is_low(hex) ? index : index - width;
        int lower = upper + width;
        return (struct neighbors){
            HEX_DIR_COUNT,
            {index - width, upper + 1, lower + 1, index + width, lower - 1, upper - 1}};
    }
    struct neighbors around = {0};
    for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++) {
        struct hex next = hex_neighbor(hex, dir);
        if (next.x >= 0 && next.y >= 0 && next.x < width && next.y < world->height)
            around.index[around.count++] = next.y * width + next.x;
    }
    return around;
}

static int count_grounds(const struct feature_map *world, int index, enum ground first,
                         enum ground last)
{
    int count = 0;
    FOR_EACH_NEIGHBOR (next, world, index)
        count += world->sites[next].ground >= first && world->sites[next].ground <= last;
    return count;
}

bool touches_sea(const struct feature_map *world, int index)
{
    return count_grounds(world, index, GROUND_OCEAN, GROUND_COAST) > 0;
}

bool touches_land(const struct feature_map *world, int index)
{
    return count_grounds(world, index, GROUND_BEACH, GROUND_SNOW) > 0;
}

static bool is_bank(const struct feature_map *world, int index)
{
    return site_is_land(&world->sites[index]) &&
           count_grounds(world, index, GROUND_RIVER, GROUND_RIVER) > 0;
}

bool touches_bank(const struct feature_map *world, int index)
{
    FOR_EACH_NEIGHBOR (next, world, index)
        if (is_bank(world, next))
            return true;
    return is_bank(world, index);
}

int count_neighbors_with(const struct feature_map *world, int index, enum feature feature)
{
    int count = 0;
    FOR_EACH_NEIGHBOR (next, world, index)
        count += world->sites[next].feature == feature;
    return count;
}

int count_wet_neighbors(const struct feature_map *world, int index)
{
    return count_grounds(world, index, GROUND_OCEAN, GROUND_RIVER);
}
