/* "Did you mean": offer each known name, then read the nearest. Where two are equally near,
 * neither is likely to be right, and there is none. */
#ifndef TERRAC_BASE_TEXT_SUGGEST_H
#define TERRAC_BASE_TEXT_SUGGEST_H

#include "base/slice.h"

enum { SUGGESTION_BYTES = 128 };

struct suggestion {
    struct slice typed;
    unsigned cost_to_beat;
    char nearest[SUGGESTION_BYTES]; /* empty while nothing is near enough */
    char hint[SUGGESTION_BYTES + 32];
};

/* The longer a name, the more slips it may have. Only `telling_size` of its bytes count for that,
 * as where many names share a folder. */
struct suggestion suggestion_for_part(struct slice typed, size_t telling_size);

static inline struct suggestion suggestion_for(struct slice typed)
{
    return suggestion_for_part(typed, typed.size);
}

void suggestion_offer(struct suggestion *suggestion, struct slice known);
/* "; did you mean 'NAME'?", or nothing. */
const char *suggestion_hint(struct suggestion *suggestion);

#endif
