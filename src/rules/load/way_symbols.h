/* The symbols that the game defines to play a campaign or a scenario of multiplayer. */
#ifndef TERRAC_RULES_LOAD_WAY_SYMBOLS_H
#define TERRAC_RULES_LOAD_WAY_SYMBOLS_H

#include "rules/load/survey.h"
#include "rules/load/trees.h"

/* Sets `symbols` and `other_difficulties`. A difficulty that the sources define is the only one.
 * False when memory runs out. */
bool campaign_set_symbols(struct way *way, const struct wml_tag *campaign,
                          const struct sources *sources, bool is_multiplayer, struct arena *arena);

/* `usual`, with the define= of the scenario and of each modification that it forces. NULL when
 * memory runs out. */
const char *multiplayer_symbols(const struct trees *trees, const struct wml_tag *scenario,
                                const char *usual, struct arena *arena);

#endif
