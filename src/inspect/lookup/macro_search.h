/* Follows the calls in WML as it is written, to a macro of some kind. Nothing is expanded, so it
 * works on text that does not load. */
#ifndef TERRAC_INSPECT_LOOKUP_MACRO_SEARCH_H
#define TERRAC_INSPECT_LOOKUP_MACRO_SEARCH_H

#include "wml/macro_info.h"

/* Set the first two, and zero the rest. */
struct macro_search {
    const struct wml *wml;
    bool (*is_wanted)(const struct macro_info *macro);
    struct names tried;
    ARRAY(const char *) results; /* beside those */
    bool lacks_memory;
};

/* The name of a wanted macro that `text` calls, itself or through others. NULL if there is none. */
const char *macro_search_calls(struct macro_search *search, struct slice text);
/* The same for a call of this macro. */
const char *macro_search_from(struct macro_search *search, struct slice name);
void macro_search_release(struct macro_search *search);

/* A search for the macros that write a [terrain_graphics] or a [terrain_type]. */
struct macro_search terrain_search(const struct wml *wml);
/* Whether the text has such a tag, or calls such a macro. */
bool text_writes_terrain(struct macro_search *search, struct slice text);

#endif
