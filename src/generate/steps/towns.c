/* Towns stand at random, within a band of heights. A fair world has fair/villages.c instead. */
#include "generate/random.h"
#include "generate/scale.h"
#include "generate/steps/steps.h"

static bool suits_town(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    struct interval height = world->settings.towns.height;
    return site->height >= height.least && site->height <= height.most &&
           site_is_passable_land(site) && site->ground != GROUND_BEACH &&
           !site_is_border(world, index);
}

void towns_found(struct feature_map *world)
{
    struct dice dice = dice_for(world->options.seed, STREAM_TOWNS);
    struct lottery lottery = {scale_up(world, world->settings.towns.count, 4), 0};
    for (int i = 0; i < site_count(world); i++)
        lottery.left += suits_town(world, i);
    for (int i = 0; lottery.wanted && i < site_count(world); i++)
        if (suits_town(world, i) && lottery_wins(&lottery, &dice))
            world->sites[i].feature = FEATURE_TOWN;
}
