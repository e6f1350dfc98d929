/* "Did you mean": offer each known name, then read the nearest. */
#ifndef TERRAC_BASE_SUGGEST_H
#define TERRAC_BASE_SUGGEST_H

#include "base/slice.h"

enum { SUGGESTION_BYTES = 128 };

struct suggestion {
    struct slice typed;
    unsigned cost_to_beat;
    char nearest[SUGGESTION_BYTES]; /* empty while nothing is near enough */
    char hint[SUGGESTION_BYTES + 32];
};

struct suggestion suggestion_for(struct slice typed);
void suggestion_offer(struct suggestion *suggestion, struct slice known);
/* "; did you mean 'NAME'?", or nothing. */
const char *suggestion_hint(struct suggestion *suggestion);

#endif
