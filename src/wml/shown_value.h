#ifndef TERRAC_WML_SHOWN_VALUE_H
#define TERRAC_WML_SHOWN_VALUE_H

#include "wml/tree.h"

/* Appends a value as the game shows it in English. A part to be translated may start with a hint
 * for the translator, as in "female^Guard", which is left out. `key` may be NULL. */
void wml_add_shown_value(struct buffer *out, const struct wml_key *key);

#endif
