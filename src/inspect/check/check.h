/* The linter: mistakes in rules, images and maps. docs/check.md explains each code. */
#ifndef TERRAC_INSPECT_CHECK_H
#define TERRAC_INSPECT_CHECK_H

#include "inspect/check/findings.h"
#include "map/map.h"
#include "rules/ruleset.h"
#include "rules/sources.h"

struct check_request {
    const struct sources *sources; /* what the rules were loaded from */
    bool includes_base;            /* if not, only the user's own files are reported on */
    bool skips_unused_images;      /* for rules that are only a part of those that use the images */
    unsigned threads;
    struct findings *findings;
};

/* These add to the findings. They fail only if the check itself cannot be done, as when the
 * map cannot be drawn. */
bool check_rules(const struct ruleset *set, const struct check_request *request,
                 const struct reporter *reporter);
bool check_map(const struct ruleset *set, const struct map *map, struct findings *findings,
               const struct reporter *reporter);

/* Adds to `fruitful` the add-ons and rule files, by the paths that the user gave, that have a part
 * in `set`. False when memory runs out. */
bool fruitful_sources_add(struct names *fruitful, const struct ruleset *set,
                          const struct sources *sources);
/* Warns of each of the others. */
void idle_sources_warn(const struct names *fruitful, const struct sources *sources,
                       const struct reporter *reporter);

#endif
