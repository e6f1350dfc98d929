#ifndef TERRAC_SCENARIO_MARKUP_H
#define TERRAC_SCENARIO_MARKUP_H

#include "base/arena.h"

/* The text without Pango's tags, with its entities resolved, and trimmed. Whatever is no such
 * markup stays as it is, so the result must still be escaped. NULL when memory runs out. */
const char *markup_to_plain(struct arena *arena, struct slice text);

#endif
