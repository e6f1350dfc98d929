/* The answers of `list`. Each kind of thing is a function that gives rows of text. */
#ifndef TERRAC_INSPECT_CATALOG_H
#define TERRAC_INSPECT_CATALOG_H

#include "base/report.h"
#include "base/text/suggest.h"
#include "rules/sources.h"

struct catalog_kind;

/* The kind that `name->typed` names. If there is none, `name` gets the nearest, and this is NULL.
 */
const struct catalog_kind *catalog_find_kind(struct suggestion *name);

/* Appends the name of each kind, after a space. */
void catalog_add_kind_names(struct buffer *out);

/* Appends those whose name holds `pattern`, or fits it as a glob. */
bool catalog_list(struct buffer *out, const struct catalog_kind *kind,
                  const struct sources *sources, const char *pattern, bool as_json,
                  const struct reporter *reporter);
/* Appends all that is known of a message's code. */
void catalog_show_code(struct buffer *out, enum code code, bool as_json);

#endif
