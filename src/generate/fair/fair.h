/* Settles a finished world so that no side has an advantage in villages. */
#ifndef TERRAC_GENERATE_FAIR_FAIR_H
#define TERRAC_GENERATE_FAIR_FAIR_H

#include "generate/feature_map.h"

/* Adds castles, villages and roads, and fills in `shares`. Refuses a world that lacks the room. */
bool fair_settle(struct feature_map *world, const struct reporter *reporter);

#endif
