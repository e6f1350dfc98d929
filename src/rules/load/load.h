#ifndef TERRAC_RULES_LOAD_H
#define TERRAC_RULES_LOAD_H

#include "rules/ruleset.h"
#include "rules/sources.h"

/* Told of each path that a load looked at. */
struct input_listener {
    void (*hear)(void *context, const char *path, enum input_kind kind);
    void *context;
};

/* From the cache if it is fresh. `on_failure`, which may be NULL, learns what a failed load had
 * read, so that a viewer can watch for the mending; a rule set has its own list. */
struct ruleset *ruleset_load(const struct sources *sources, const struct input_listener *on_failure,
                             const struct reporter *reporter);

#endif
