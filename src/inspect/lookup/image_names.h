/* The images that rules could name. */
#ifndef TERRAC_INSPECT_LOOKUP_IMAGE_NAMES_H
#define TERRAC_INSPECT_LOOKUP_IMAGE_NAMES_H

#include "rules/ruleset.h"

/* Each of these three gives false when memory runs out. */

/* Sets `path` to the file that a name such as "terrain/a.png" leads to, or to NULL. */
bool image_locate(const struct ruleset *set, struct slice file, struct arena *arena,
                  const char **path);
/* Adds the images whose names after "terrain/" start with `start`, by those names. The user's own
 * come first, and each folder is in byte order. */
bool image_names_add(struct names *names, const struct ruleset *set, struct slice start);
/* Sets `file` to the plainest image, with its "terrain/", that a name or a stem stands for as it is
 * written in WML. NULL if there is none. */
bool image_name_resolve(const struct ruleset *set, struct slice written, struct arena *arena,
                        const char **file);

/* "grass/green" for "grass/green2.png", "grass/green-n-ne.png" and the like. */
struct slice image_stem(struct slice name);

#endif
