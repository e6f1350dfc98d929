#ifndef TERRAC_RULES_COMPILE_KEYS_H
#define TERRAC_RULES_COMPILE_KEYS_H

#include "rules/compile/compiler.h"

/* Notes each key and child of a [terrain_graphics] tag, at any depth, that the game ignores. */
void note_faulty_keys(struct compiler *compiler, const struct wml_tag *tag);

/* The keys of [terrain_graphics] or of a tag in it, up to a NULL. NULL for any other tag. */
const char *const *rule_tag_keys(struct slice tag);
/* Its children, by number. NULL past the last. */
const char *rule_tag_child(struct slice tag, size_t number);

#endif
