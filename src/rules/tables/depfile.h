/* What compiled tables depend on, in make's syntax. */
#ifndef TERRAC_RULES_TABLES_DEPFILE_H
#define TERRAC_RULES_TABLES_DEPFILE_H

#include "rules/tables/images.h"

/* Appends a rule for the `targets`, which a NULL ends. `copied`, which may be NULL, are the images
 * of a pack: tables alone depend on which images exist, and not on their pixels. */
bool depfile_format(struct buffer *out, const char *const *targets, const struct ruleset *set,
                    const struct used_images *copied, const struct reporter *reporter);

#endif
