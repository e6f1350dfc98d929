/* Changes hexes of a matched map, so that the match equals a new one of the changed map. */
#ifndef TERRAC_MATCH_EDIT_EDITOR_H
#define TERRAC_MATCH_EDIT_EDITOR_H

#include "match/match.h"

struct editor;

struct hex_edit {
    struct hex hex; /* on the map */
    struct terrain terrain;
};

/* `map` is the match's. Both must outlive the editor, and a match gets only one. Making it costs
 * less than the match did. */
struct editor *editor_new(struct match *match, struct map *map, const struct reporter *reporter);
void editor_free(struct editor *editor);
/* Sets how far a change is followed before the map is matched anew. Only the cost depends on it. */
void editor_limit_steps(struct editor *editor, size_t most);

/* No hex may come twice, and nobody may read the match meanwhile. A failure changes nothing. */
bool editor_apply(struct editor *editor, const struct hex_edit *edits, size_t count,
                  const struct reporter *reporter);
/* Takes back the last editor_apply. */
void editor_undo(struct editor *editor);
/* Makes it final. The next editor_apply does so too. */
void editor_forget(struct editor *editor);

/* What the last editor_apply replaced. It is empty after a failure, and after those two. */
const struct past *editor_past(const struct editor *editor);

typedef ARRAY(uint32_t) rule_list;

/* The rules that the last editor_apply made apply for the first time. */
const rule_list *editor_newcomers(const struct editor *editor);

#endif
