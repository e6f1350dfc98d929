/* From what the user typed to the rules that are meant. */
#ifndef TERRAC_INSPECT_CHOOSE_H
#define TERRAC_INSPECT_CHOOSE_H

#include "rules/ruleset.h"

/* Clears `chosen`, which is by rule, where a rule has nothing to do with "FILE:LINE" or "FILE". The
 * line may be anywhere in a rule's chain of macros. If no rule comes from the line, the nearest
 * line above that has one stands in. Either that, or why none is left, is said in `remark`. False
 * if none is left. */
bool choose_by_place(const struct ruleset *set, const char *place, bool *chosen,
                     struct buffer *remark);
/* The same for rules that show, or look for, an image that fits `glob`. */
bool choose_by_image(const struct ruleset *set, const char *glob, bool *chosen,
                     struct buffer *remark);

/* Any part of the path may fit, so "snow" and "snow*-n.png" both find terrain/hills/snow2-n.png. */
bool image_glob_fits(const char *glob, const char *path);

/* Whether a variation that fits `glob` is never used, because an earlier one is missing. */
bool variant_skips(const struct ruleset *set, const struct rule_variant *variant, const char *glob);

#endif
