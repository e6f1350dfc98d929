/* Finds the game and the bundle on this machine. Results are as realpath gives them. */
#ifndef TERRAC_RULES_LOAD_LOCATE_H
#define TERRAC_RULES_LOAD_LOCATE_H

#include "base/arena.h"
#include "base/report.h"

/* The folder that holds data/ and images/. With a NULL `given`, the usual places are tried. */
const char *locate_game(struct arena *arena, const char *given, const struct reporter *reporter);

bool locate_is_game(const char *folder);

/* The folder that holds macros/, data/ and images/. */
const char *locate_bundle(struct arena *arena, const struct reporter *reporter);

/* The folder of the running program; NULL if it is not known. */
const char *locate_program_folder(struct arena *arena);

#endif
