/* A floodplain lies along a stretch of river whose banks all suit it: the first, from the river's
 * end upwards, that is long enough. */
#include "generate/steps/steps.h"

struct stretch {
    int count;
    int banks[MOST_FLOODPLAIN_HEXES];
};

static bool suits_floodplain(const struct site *site)
{
    return site->relief == RELIEF_FLAT && site->ground >= GROUND_GRASSLAND &&
           site->ground <= GROUND_DESERT &&
           (site->feature == FEATURE_NONE || site->feature == FEATURE_FLOODPLAIN);
}

static bool holds(const struct stretch *stretch, int index)
{
    for (int i = 0; i < stretch->count; i++)
        if (stretch->banks[i] == index)
            return true;
    return false;
}

/* Adds the banks of one hex of the river, unless one of them does not suit. */
static bool extend(const struct feature_map *world, struct stretch *stretch, int water)
{
    struct neighbors around = neighbors_of(world, water);
    for (int i = 0; i < around.count; i++) {
        const struct site *site = &world->sites[around.index[i]];
        if (site_is_land(site) && !suits_floodplain(site))
            return false;
    }
    for (int i = 0; i < around.count && stretch->count < world->settings.floodplain_hexes.most; i++)
        if (site_is_land(&world->sites[around.index[i]]) && !holds(stretch, around.index[i]))
            stretch->banks[stretch->count++] = around.index[i];
    return true;
}

static struct stretch find_stretch(const struct feature_map *world, const struct river *river)
{
    struct interval size = world->settings.floodplain_hexes;
    struct stretch stretch = {0};
    for (size_t left = river->length; left && stretch.count < size.most; left--) {
        if (extend(world, &stretch, world->courses.items[river->first + left - 1].index))
            continue;
        if (stretch.count >= size.least)
            break;
        stretch.count = 0;
    }
    if (stretch.count < size.least)
        stretch.count = 0;
    return stretch;
}

bool floodplains_spread(struct feature_map *world)
{
    for (size_t river = 0; river < world->rivers.count; river++) {
        struct stretch stretch = find_stretch(world, &world->rivers.items[river]);
        for (int i = 0; i < stretch.count; i++) {
            world->sites[stretch.banks[i]].feature = FEATURE_FLOODPLAIN;
            if (!ARRAY_PUSH(&world->floodplains, (struct river_hex){stretch.banks[i], (int)river}))
                return false;
        }
    }
    return true;
}
