/* The stretches of land that can be crossed on foot, one after another. */
#ifndef TERRAC_GENERATE_STEPS_REGIONS_H
#define TERRAC_GENERATE_STEPS_REGIONS_H

#include "generate/neighbors.h"

struct regions {
    const struct feature_map *world;
    int *came_from; /* a tree over each region; its root names itself */
    int *hexes;     /* those of each region, together */
    int next_root, listed;
};

/* A run of indexes that something else owns. */
struct site_list {
    int *indexes;
    int count;
};

/* False when memory runs out. Release them either way. */
bool regions_init(struct regions *regions, const struct feature_map *world);
void regions_release(struct regions *regions);

/* Starts from the first region, of the world as it is now. */
void regions_rewind(struct regions *regions);
/* False when none is left. The caller may change the list, which lasts until the next rewind. */
bool regions_next(struct regions *regions, struct site_list *region);

#endif
