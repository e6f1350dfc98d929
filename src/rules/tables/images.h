/* The image files that a rule set can draw. */
#ifndef TERRAC_RULES_TABLES_IMAGES_H
#define TERRAC_RULES_TABLES_IMAGES_H

#include "rules/ruleset.h"

struct used_image {
    const char *name; /* under a root, with no "." or empty part */
    const char *path; /* in the first root that has it; NULL if none does */
    bool is_needed;   /* drawing fails without it, rather than going on */
};

/* A zeroed one is empty. */
struct used_images {
    ARRAY(struct used_image) files; /* by name */
    struct names names;
    struct arena arena;
};

/* The frames of all rules that can apply, the files that their functions read, and the map's
 * background. Release `used` after a failure too. */
bool used_images_find(struct used_images *used, const struct ruleset *set,
                      const struct reporter *reporter);
void used_images_release(struct used_images *used);

#endif
