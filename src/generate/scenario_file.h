/* A generated map as a multiplayer scenario, in one file of WML. */
#ifndef TERRAC_GENERATE_SCENARIO_FILE_H
#define TERRAC_GENERATE_SCENARIO_FILE_H

#include "generate/feature_map.h"

/* `map` is the world's. The scenario is named after the file, and has a side for each player. */
bool world_write_scenario(const struct feature_map *world, const struct map *map, const char *path,
                          const struct reporter *reporter);

#endif
