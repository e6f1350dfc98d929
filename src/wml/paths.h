/* Which paths WML may name, and what a folder gives. */
#ifndef TERRAC_WML_PATHS_H
#define TERRAC_WML_PATHS_H

#include "wml/wml.h"

/* Why the game refuses a path, or NULL if it does not. */
const char *wml_path_refusal(struct slice path);

/* Appends the parts of `path` to `out`, with one slash between, leaving out "." and empty ones. */
void wml_path_append(struct buffer *out, struct slice path);

/* The NAME in "~add-ons/NAME/b.cfg", which is cut off `path`. Empty for any other path. */
struct slice wml_path_take_addon(struct slice *path);

/* The folder that a path such as "~add-ons/A/b.cfg" or "core/x" starts from, which is cut off
 * `path`. `root` is NULL if there is no such folder. False when memory runs out. */
bool wml_path_root(const struct wml_folders *folders, struct inputs *inputs, struct slice *path,
                   const struct wml_root **root);

/* For qsort on strings: the order in which a folder's files are read. */
int wml_compare_listed(const void *left, const void *right);

#endif
