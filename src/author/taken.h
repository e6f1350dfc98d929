/* What the base and the add-on have already, and a new terrain must leave alone. */
#ifndef TERRAC_AUTHOR_TAKEN_H
#define TERRAC_AUTHOR_TAKEN_H

#include "author/codes.h"
#include "base/names.h"
#include "rules/sources.h"

/* A zeroed one is empty. */
struct taken {
    struct names codes;
    ARRAY(struct origin) places; /* beside those: where each is defined */
    struct names image_roots;    /* that are not the user's */
    struct arena arena;
};

/* Loads the sources in each way that the game would, with the add-on in the folder `addon` unless
 * that is NULL. If they name no base, an installed game counts as well as the bundle. */
bool taken_gather(struct taken *taken, const struct sources *sources, const char *addon,
                  const struct reporter *reporter);
void taken_release(struct taken *taken);

/* Refuses a code that is taken, and suggests a free one. */
bool taken_require_free(const struct taken *taken, const struct new_codes *codes,
                        const struct reporter *reporter);
/* Whether the base has images in terrain/`name`, which an add-on's could hide. */
bool taken_has_image_folder(const struct taken *taken, const char *name);

#endif
