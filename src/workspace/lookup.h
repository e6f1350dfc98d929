/* The answer of `show`. */
#ifndef TERRAC_WORKSPACE_LOOKUP_H
#define TERRAC_WORKSPACE_LOOKUP_H

#include "base/report.h"
#include "rules/sources.h"

/* Appends all that is known of a message's code, a FILE.cfg:LINE, a macro or a terrain code, or
 * reports that nothing is. */
bool lookup_show(struct buffer *out, const struct sources *sources, const char *name, bool as_json,
                 const struct reporter *reporter);

#endif
