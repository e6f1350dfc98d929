/* What a value or an argument stands for. An argument means what the macro does with it. */
#ifndef TERRAC_INSPECT_LOOKUP_MEANING_H
#define TERRAC_INSPECT_LOOKUP_MEANING_H

#include "inspect/lookup/lexicon.h"
#include "wml/site.h"

enum meaning {
    MEANS_NOTHING,
    MEANS_PASSED,  /* a macro gives it back, so it means what the call does; never a result */
    MEANS_CODE,    /* of a terrain, as in a map */
    MEANS_PATTERN, /* of terrain, as in type= */
    MEANS_IMAGE,   /* a whole name after "terrain/" */
    MEANS_ICON,    /* the same without its ending */
    MEANS_STEM,    /* the start of several names */
};

static inline bool means_terrain(enum meaning meaning)
{
    return meaning == MEANS_CODE || meaning == MEANS_PATTERN;
}

static inline bool means_image(enum meaning meaning)
{
    return meaning >= MEANS_IMAGE;
}

enum meaning site_meaning(const struct lexicon *lexicon, const struct wml_site *site);

/* Whether terrain can be written at the site: it is in a rule, in a type, right inside a scenario,
 * or in no tag at all. */
bool site_may_hold_terrain(const struct wml_site *site);

#endif
