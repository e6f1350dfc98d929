#ifndef TERRAC_WORKSPACE_OPEN_MAP_H
#define TERRAC_WORKSPACE_OPEN_MAP_H

#include "map/map.h"

/* A scenario is WML, and is loaded with the rules: see `scenario_file` in struct sources. */
bool path_is_scenario(const char *path);

/* Reads any other kind of map, by the file's ending. "-" is a .map on standard input. */
struct map *map_open(const char *path, const struct reporter *reporter);

#endif
