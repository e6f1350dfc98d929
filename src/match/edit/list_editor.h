/* Changes hex lists. An edit works on copies of the lists that it touches, at the end of `tiles`,
 * so the old ones can be read, or put back, until the next edit begins. */
#ifndef TERRAC_MATCH_EDIT_LIST_EDITOR_H
#define TERRAC_MATCH_EDIT_LIST_EDITOR_H

#include "match/past.h"

struct list_editor {
    struct hex_lists *lists;
    old_lists *replaced;  /* by the current edit */
    size_t first_copy;    /* where in `tiles` that edit's copies start */
    size_t compact_count; /* of `tiles`, when it last held nothing but the lists */
};

/* This and the last two fail only when memory runs out. */
bool list_editor_init(struct list_editor *editor, struct hex_lists *lists, old_lists *replaced);
/* Begins an edit, and reclaims the room of old lists when there are many. */
void list_editor_begin(struct list_editor *editor);
void list_editor_undo(struct list_editor *editor);

/* A hex's list, to be changed in place. Its length changes by `growth`, which is -1, 0 or 1. A new
 * last entry is left for the caller to fill, and a lost one can still be read. */
uint32_t *list_editor_open(struct list_editor *editor, struct hex hex, int growth);
/* Makes each list equal that of `others`, which has the same area. */
bool list_editor_adopt(struct list_editor *editor, const struct hex_lists *others);

#endif
