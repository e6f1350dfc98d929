/* The same number of villages for each side, where it is sure to arrive first. */
#ifndef TERRAC_GENERATE_FAIR_VILLAGES_H
#define TERRAC_GENERATE_FAIR_VILLAGES_H

#include "generate/fair/race.h"

/* The number of hexes that could take a village, for the side that has the fewest. */
int villages_least_room(const struct race *race);

/* Founds `*each` for every side, and lowers that number if one runs out of room. False when
 * memory runs out. */
bool villages_found(struct feature_map *world, const struct race *race, const struct keeps *keeps,
                    int *each);

#endif
