/* What stands at a place in WML as it is written, before any macro is expanded. The text may be
 * half typed, so nothing here fails. Every slice lies in the text, or has no `data`. */
#ifndef TERRAC_WML_SITE_H
#define TERRAC_WML_SITE_H

#include "base/slice.h"

enum site_kind {
    SITE_NOTHING,  /* a comment, or a directive's own words */
    SITE_SYMBOL,   /* the name after #define, #undef or #ifdef */
    SITE_CALLED,   /* the name after a "{": a macro, a parameter or a path */
    SITE_ARGUMENT, /* of the call */
    SITE_TAG,
    SITE_KEY,
    SITE_VALUE,
};

struct call_site {
    struct slice name;     /* no `data` outside a call */
    const char *start;     /* its "{" */
    size_t argument;       /* the number of the one in hand, from 0 */
    struct slice optional; /* what precedes the "=" of that argument, if it has one */
};

struct wml_site {
    enum site_kind kind;
    /* The name, or the one item of a list, around the place. It may be empty. */
    struct slice word;
    bool is_item_start; /* no text precedes `word` in its item, not even a call */
    /* The innermost call that has the place in an argument. So a name has the call around its own.
     */
    struct call_site call;
    struct slice key;            /* whose value holds the place, or that call */
    struct slice tag, outer_tag; /* the innermost open tag, and the outermost */
    bool is_in_rule;             /* one of those is [terrain_graphics] or [tile] */
    struct slice definition;     /* the rest of the line of the #define that holds the place */
};

/* `place` lies in `text`, or at its end. */
struct wml_site site_at(struct slice text, const char *place);
/* The same in a map's file, which is taken for the value of map_data=. */
struct wml_site site_in_map(struct slice text, const char *place);

/* Cuts the text up to the next call off `rest`, and gives that call's name. */
bool next_called_name(struct slice *rest, struct slice *name);

#endif
