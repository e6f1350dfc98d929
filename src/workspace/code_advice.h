/* A map of an add-on often has terrain that only its campaign or its multiplayer WML defines. */
#ifndef TERRAC_WORKSPACE_CODE_ADVICE_H
#define TERRAC_WORKSPACE_CODE_ADVICE_H

#include "map/map.h"
#include "rules/sources.h"

/* Appends the options with which `sources` would know all the map's codes, or nothing if none are
 * found. It loads the rules of each way, so call it only for a map that has an unknown code. */
void options_for_codes(struct buffer *options, const struct sources *sources,
                       const struct map *map);

#endif
