/* From what the user typed to the rules that are meant. */
#ifndef TERRAC_INSPECT_CHOOSE_H
#define TERRAC_INSPECT_CHOOSE_H

#include "rules/ruleset.h"

/* Finds the rules that come from `place` and that show, or look for, an image that fits `glob`.
 * Either may be NULL. `*chosen` is by rule, and for free(); with neither, it stays NULL.
 *
 * A place is "FILE" or "FILE:LINE", anywhere in a rule's chain of macros. Any line of a tag or a
 * call will do. If no rule is left, the result is false, and `remark` says why. It also remembers a
 * lack of memory. */
bool choose_rules(const struct ruleset *set, const char *place, const char *glob, bool **chosen,
                  struct buffer *remark);

/* The same for a place alone, where finding no rule is an error. */
bool choose_rules_at(const struct ruleset *set, const char *place, bool **chosen,
                     const struct reporter *reporter);

/* Any part of the path may fit, so "snow" and "snow*-n.png" both find terrain/hills/snow2-n.png. */
bool image_glob_fits(const char *glob, const char *path);

/* Whether a variation that fits `glob` is never used, because an earlier one is missing. */
bool variant_skips(const struct ruleset *set, const struct rule_variant *variant, const char *glob);

#endif
