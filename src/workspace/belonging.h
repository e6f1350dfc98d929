/* Which game a file or an add-on belongs to. Each path is as path_resolve gives it. */
#ifndef TERRAC_WORKSPACE_BELONGING_H
#define TERRAC_WORKSPACE_BELONGING_H

#include "base/arena.h"
#include "rules/sources.h"

/* The start of `path` that is a game's folder, if it lies in that game's data. Else empty. */
struct slice game_around(const char *path);

/* Makes the base the game that holds `path`, or else the one for which it is installed as an
 * add-on, or else the one that a bare --game takes. With no game, the base stays. Its folder lives
 * in `arena`. False when memory runs out. */
bool sources_take_game_of(struct sources *sources, const char *path, struct arena *arena);

#endif
