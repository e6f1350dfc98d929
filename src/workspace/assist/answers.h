/* What an editor asks about the place of its cursor. For completion, see inspect/lookup. */
#ifndef TERRAC_WORKSPACE_ASSIST_ANSWERS_H
#define TERRAC_WORKSPACE_ASSIST_ANSWERS_H

#include "inspect/lookup/macro_card.h"
#include "inspect/lookup/meaning.h"
#include "workspace/assist/reference.h"

/* A place in an open file. */
struct editor_cursor {
    const char *path;
    const struct lines *lines;
    const char *place;
    struct wml_site site;
    const struct reference *reference; /* it has a lexicon, and rules if they were asked for */
};

/* A zeroed one says nothing. */
struct hover {
    struct buffer text;    /* lines, as `show` writes them */
    struct buffer picture; /* a PNG; may be empty */
};

/* It is about the site's word. It needs the rules. */
void hover_find(struct hover *hover, const struct editor_cursor *cursor);
void hover_release(struct hover *hover);

/* Where the site's word is defined. The file is NULL if that is not known, and otherwise lives in
 * `arena`, and is as path_resolve gives it. It needs the rules. */
struct origin definition_find(const struct editor_cursor *cursor, struct arena *arena);

/* The macro of the call around the cursor, and the number of the parameter that is being filled,
 * which is past the last if none is. Release the card after false too. */
bool signature_find(const struct editor_cursor *cursor, struct macro_card *card, size_t *parameter);

#endif
