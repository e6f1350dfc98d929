/* Joins hexes by cheap paths. */
#ifndef TERRAC_GENERATE_FAIR_NETWORK_H
#define TERRAC_GENERATE_FAIR_NETWORK_H

#include "generate/neighbors.h"

enum { NETWORK_BARRED = 0, NETWORK_MOST_COST = 63 };

/* The cost of a path's passing a hex, from 1 to NETWORK_MOST_COST, or NETWORK_BARRED. */
typedef int network_cost(const struct feature_map *world, int index);

/* `is_member` marks the hexes to join, and gains those of the paths. No path enters the border, or
 * costs much more than `most_cost`, so parts may stay apart. False when memory runs out. */
bool network_join(const struct feature_map *world, network_cost *cost_of, int most_cost,
                  bool *is_member);

#endif
