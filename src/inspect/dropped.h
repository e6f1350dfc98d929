/* Tells someone who only draws a map that rules of theirs are not in the picture. */
#ifndef TERRAC_INSPECT_DROPPED_H
#define TERRAC_INSPECT_DROPPED_H

#include "rules/ruleset.h"

/* Gives one warning for all the user's calls that draw nothing for lack of an image. False when
 * memory runs out. */
bool dropped_rules_warn(const struct ruleset *set, const struct reporter *reporter);

#endif
