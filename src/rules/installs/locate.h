/* Finds the game and the bundle on this machine. Results are as realpath gives them. */
#ifndef TERRAC_RULES_INSTALLS_LOCATE_H
#define TERRAC_RULES_INSTALLS_LOCATE_H

#include "base/arena.h"
#include "base/report.h"
#include "rules/installs/installs.h"

/* The folder that holds data/ and images/. `given` is that folder, or a release such as "1.18", or
 * NULL for $TERRAC_GAME and then the usual places. */
const char *locate_game(struct arena *arena, const char *given, const struct reporter *reporter);

/* Whether locate_game would find one. */
bool locate_is_game(const char *name);

/* Gives a note if locate_game, with nothing to go by, would have to choose. */
void locate_mention_other_games(const struct reporter *reporter);

/* Adds the game of $TERRAC_GAME, and those in the usual places. */
void locate_all_games(struct installs *installs);

/* The folder that holds macros/, data/ and images/. */
const char *locate_bundle(struct arena *arena, const struct reporter *reporter);

/* The folder of the running program; NULL if it is not known. */
const char *locate_program_folder(struct arena *arena);

#endif
