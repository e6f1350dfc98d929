/* How far a tag or a macro call runs in its source. A rule set knows only where each starts. */
#ifndef TERRAC_INSPECT_STATEMENT_H
#define TERRAC_INSPECT_STATEMENT_H

#include "base/slice.h"

struct slice line_without_comment(struct slice line);
/* How many more tags a line opens than it closes. */
int tag_balance(struct slice line);
/* The lines, at least one, of the tag or the call that starts on the first line of `text`. */
size_t statement_line_count(struct slice text, bool is_tag);

#endif
