/* The steps that make a world, in their order. One that gives false has run out of memory. */
#ifndef TERRAC_GENERATE_STEPS_H
#define TERRAC_GENERATE_STEPS_H

#include "generate/neighbors.h"

bool heights_raise(struct feature_map *world);
/* Tells sea from lakes and land, and adds beaches. Other land is grassland until climate_apply. */
bool shores_draw(struct feature_map *world);
bool rivers_run(struct feature_map *world);
/* Relief, bare rock and ground. */
void climate_apply(struct feature_map *world);
void plates_divide(struct feature_map *world);
void towns_found(struct feature_map *world);

bool floodplains_spread(struct feature_map *world);
void shores_lower_mountains(struct feature_map *world);
/* Reports its own failure. Sets `on_route` for hexes that must stay open to join the keeps. */
bool castles_settle(struct feature_map *world, bool *on_route, const struct reporter *reporter);
bool ice_freeze(struct feature_map *world);
/* Reefs, marsh, rainforest and forest; then oases. */
void cover_scan(struct feature_map *world);
bool fissures_open(struct feature_map *world, const bool *on_route);
/* Last, so that the climate level changes nothing else. */
void ice_melt(struct feature_map *world);

static inline int count_passable_land(const struct feature_map *world)
{
    int count = 0;
    for (int i = 0; i < site_count(world); i++)
        count += site_is_passable_land(&world->sites[i]);
    return count;
}

#endif
