/* Each of these compares an edited edition with new ones, and fails the test if they disagree. */
#ifndef TERRAC_TESTS_MATCH_EDIT_CHECKS_H
#define TERRAC_TESTS_MATCH_EDIT_CHECKS_H

#include "workspace/editing.h"

/* The plans, the flags and who set them, and each hex's images. */
void check_same_match(const struct edition *edited, const struct edition *fresh);
/* Who won and lost there, and why. Putting that into words, with advice, takes much longer. */
void check_same_explanation(const struct edition *edited, const struct edition *fresh,
                            struct hex hex, bool in_words);
void check_same_fortunes(const struct edition *edited, const struct edition *fresh, uint32_t rule);

/* The hexes that the last edit is said to have changed are those whose images differ. */
void check_changes(const struct edition *edited, const struct edition *before,
                   const struct edition *after);
/* Draws all three. The edit's changes must cover each pixel that differs, and `diff` must find just
 * those hexes. */
void check_pixels(const struct edition *edited, const struct edition *before,
                  const struct edition *after);

#endif
