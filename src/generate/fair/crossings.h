/* Fords and passes, which make one land of those that water and mountains divide. */
#ifndef TERRAC_GENERATE_FAIR_CROSSINGS_H
#define TERRAC_GENERATE_FAIR_CROSSINGS_H

#include "generate/steps/regions.h"

/* Makes a hex inside the border walkable: water gets a ford, a mountain becomes hills, and a
 * fissure closes. */
void crossing_open(struct feature_map *world, int index);

void crossings_ford_rivers(struct feature_map *world);
/* Joins the large regions across up to about `strait_hexes` of water.
 * False when memory runs out. */
bool crossings_join_regions(struct feature_map *world, struct regions *regions, int strait_hexes);

#endif
