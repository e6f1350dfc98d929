/* Opens a file in the user's editor. No shell is involved, so a file's name is only ever a name. */
#ifndef TERRAC_VIEWER_TEXT_EDITOR_H
#define TERRAC_VIEWER_TEXT_EDITOR_H

#include "base/arena.h"
#include "base/report.h"

/* The words of `editor`, which quotes may group, then the place in the form that this editor takes,
 * then NULL. NULL if `editor` is blank, or memory runs out. */
char **text_editor_arguments(struct arena *arena, const char *editor, const char *file,
                             unsigned line);

/* Starts $VISUAL or $EDITOR, and does not wait for it. */
bool text_editor_open(const char *file, unsigned line, const struct reporter *reporter);

#endif
