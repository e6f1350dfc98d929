#ifndef TERRAC_RULES_COMPILE_KEYS_H
#define TERRAC_RULES_COMPILE_KEYS_H

#include "rules/compile/compiler.h"

/* Notes each key and child of a [terrain_graphics] tag, at any depth, that the game ignores. */
void note_faulty_keys(struct compiler *compiler, const struct wml_tag *tag);

#endif
