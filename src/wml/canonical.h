#ifndef TERRAC_WML_CANONICAL_H
#define TERRAC_WML_CANONICAL_H

#include "wml/tree.h"

/* Appends the keys and children of `root`, as the game's own --preprocess writes them. */
void wml_format(struct buffer *out, const struct wml_tag *root);
/* The same as {"keys": {NAME: TEXT}, "children": [{"tag": NAME, "keys": ..., "children": ...}]}. */
void wml_format_json(struct buffer *out, const struct wml_tag *root);

#endif
