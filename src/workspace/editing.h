/* Changes an edition in place, at the cost of what the change touches. Nobody else may read the
 * edition meanwhile. Afterwards it equals a new edition of the changed map, and after a failure it
 * is as it was. */
#ifndef TERRAC_WORKSPACE_EDITING_H
#define TERRAC_WORKSPACE_EDITING_H

#include "match/edit/editor.h"
#include "render/changes.h"
#include "workspace/edition.h"

/* Does beforehand what the first edit would have to: it indexes the match. */
bool edition_prepare_editing(struct edition *edition, const struct reporter *reporter);

/* Refuses a hex off the map, and a code that the rules do not know. No hex may come twice. */
bool edition_edit(struct edition *edition, const struct hex_edit *edits, size_t count,
                  const struct reporter *reporter);

/* Gives the edition the terrain of `map`. False, with no message, if a new edition should be made
 * instead: the size differs, or so many hexes that it would be quicker, or the edit fails. */
bool edition_follow(struct edition *edition, const struct map *map);

/* What the last edit replaced. */
const struct past *edition_past(const struct edition *edition);

#endif
