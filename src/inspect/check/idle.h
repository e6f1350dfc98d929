/* Add-ons and rule files that gave no rules, and so would pass a check unseen. */
#ifndef TERRAC_INSPECT_CHECK_IDLE_H
#define TERRAC_INSPECT_CHECK_IDLE_H

#include "base/names.h"
#include "rules/ruleset.h"
#include "rules/sources.h"

/* Adds the paths, as the user gave them, that have a part in `set`. False when memory runs out. */
bool fruitful_sources_add(struct names *fruitful, const struct ruleset *set,
                          const struct sources *sources);
/* Warns of each of the others. */
void idle_sources_warn(const struct names *fruitful, const struct sources *sources,
                       const struct reporter *reporter);

#endif
