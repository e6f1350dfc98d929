/* Whether one rule fits wherever another does, whatever the map. */
#ifndef TERRAC_INSPECT_OVERLAP_H
#define TERRAC_INSPECT_OVERLAP_H

#include "rules/ruleset.h"

/* Whether some code fits both type lists. `sample` gets one, which may be made up. */
bool type_lists_meet(const struct ruleset *set, uint32_t a, uint32_t b, struct terrain *sample);
/* Whether some code fits the type list `inner`, and all those fit `outer` too. It adds its work to
 * `*steps`, and gives false once those are past `most_steps`. */
bool type_list_is_within(const struct ruleset *set, uint32_t inner, uint32_t outer, size_t *steps,
                         size_t most_steps);

/* Whether `rule` would take a flag that `other` needs wherever that fits, if it came first. */
bool rule_would_shadow(const struct ruleset *set, uint32_t rule, uint32_t other);
/* The first rule of another call, from `first` on, that `rule` would shadow if it were moved there.
 * NONE if there is none. */
uint32_t rule_victim_of_move(const struct ruleset *set, uint32_t rule, uint32_t first);

#endif
