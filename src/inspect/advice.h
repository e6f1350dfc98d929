/* The cause of a loss and its remedy, in an author's words. Nothing here is escaped. */
#ifndef TERRAC_INSPECT_ADVICE_H
#define TERRAC_INSPECT_ADVICE_H

#include "inspect/explain/explain.h"

/* Each appends a sentence without its full stop. `hex` is the one that was asked about. */
void advice_cause(struct buffer *out, const struct match *match, struct hex hex,
                  const struct outcome *loss);
/* Appends nothing where there is nothing to mend. */
void advice_fix(struct buffer *out, const struct match *match, const struct outcome *loss);
/* It advises no order in which a rule would never apply, and nothing for a loss to chance. */
void advice_contest_fix(struct buffer *out, const struct ruleset *set, uint32_t loser,
                        uint32_t winner);
/* How to have `later` matched before `earlier`. */
void advice_reordering(struct buffer *out, const struct ruleset *set, uint32_t later,
                       uint32_t earlier);
/* If the missing image's folder is in the rule's add-on, but no [binary_path] makes the game look
 * there, appends `lead` and the fix, and gives true. */
bool advice_binary_path(struct buffer *out, const struct ruleset *set, const struct rule *dropped,
                        const char *lead);

/* "in front of units, since its layer is above 0", and so on. */
struct label image_depth_label(const struct rule_image *image);
/* "n,ne", from bits that are 1 << dir. */
struct label edges_label(unsigned edges);
/* "Gg, Ww": the two other hexes at a corner, clockwise. */
struct label corner_terrains_label(const struct map *map, struct hex hex, enum corner corner);
/* As terrain_format, with a word for what lies beyond the border. */
struct terrain_text terrain_label(struct terrain terrain);

#endif
