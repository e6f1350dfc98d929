#include "generate/steps/regions.h"

enum { UNREACHED = -1 };

bool regions_init(struct regions *regions, const struct feature_map *world)
{
    size_t count = (size_t)site_count(world);
    *regions = (struct regions){.world = world,
                                .came_from = calloc(count, sizeof *regions->came_from),
                                .hexes = calloc(count, sizeof *regions->hexes)};
    return regions->came_from && regions->hexes;
}

void regions_release(struct regions *regions)
{
    free(regions->came_from);
    free(regions->hexes);
}

void regions_rewind(struct regions *regions)
{
    regions->next_root = regions->listed = 0;
    for (int i = 0; i < site_count(regions->world); i++)
        regions->came_from[i] = UNREACHED;
}

static bool is_unexplored(const struct regions *regions, int index)
{
    return regions->came_from[index] == UNREACHED && is_walkable(regions->world, index);
}

static struct site_list explore(struct regions *regions, int root)
{
    int *queue = regions->hexes + regions->listed;
    int count = 0;
    queue[count++] = regions->came_from[root] = root;
    for (int next = 0; next < count; next++) {
        FOR_EACH_NEIGHBOR (index, regions->world, queue[next]) {
            if (is_unexplored(regions, index)) {
                regions->came_from[index] = queue[next];
                queue[count++] = index;
            }
        }
    }
    regions->listed += count;
    return (struct site_list){queue, count};
}

bool regions_next(struct regions *regions, struct site_list *region)
{
    for (; regions->next_root < site_count(regions->world); regions->next_root++) {
        if (is_unexplored(regions, regions->next_root)) {
            *region = explore(regions, regions->next_root);
            return true;
        }
    }
    return false;
}
