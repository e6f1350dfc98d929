/* What could be typed at a place in WML or in a map. */
#ifndef TERRAC_INSPECT_LOOKUP_COMPLETION_H
#define TERRAC_INSPECT_LOOKUP_COMPLETION_H

#include "inspect/lookup/meaning.h"
#include "rules/ruleset.h"

enum { LIMIT_OFFERS = 3000 };

enum offer_kind { OFFER_MACRO, OFFER_PARAMETER, OFFER_TAG, OFFER_KEY, OFFER_TERRAIN, OFFER_IMAGE };

struct offer {
    enum offer_kind kind;
    const char *name;
    const char *detail; /* may be empty */
    bool needs_equals;  /* after the name */
    bool is_deprecated;
};

struct completion {
    struct slice replaced;      /* by an offer; it lies in the site's text */
    ARRAY(struct offer) offers; /* the likeliest first */
    bool is_cut_short;
    struct names names;
};

/* Offers what has, in order, the letters from the start of the site's word up to `place`. `text`
 * holds that word. False when memory runs out; release `completion` after that too. */
bool completion_find(struct completion *completion, const struct ruleset *set,
                     const struct lexicon *lexicon, struct slice text, const struct wml_site *site,
                     const char *place);
void completion_release(struct completion *completion);

#endif
