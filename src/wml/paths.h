/* Which paths WML may name, and what a folder gives. */
#ifndef TERRAC_WML_PATHS_H
#define TERRAC_WML_PATHS_H

#include "wml/wml.h"

/* Why the game refuses a path, or NULL if it does not. */
const char *wml_path_refusal(struct slice path);

/* Appends the parts of `path` to `out`, with one slash between, leaving out "." and empty ones. */
void wml_path_append(struct buffer *out, struct slice path);

/* The folder that a path such as "~add-ons/A/b.cfg" or "core/x" starts from, which is cut off
 * `path`. NULL if there is no such folder. */
const struct wml_root *wml_path_root(const struct wml_folders *folders, struct slice *path);

/* For qsort on strings: the order in which a folder's files are read. */
int wml_compare_listed(const void *left, const void *right);

#endif
