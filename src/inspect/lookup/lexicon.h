/* The macros and the [terrain_type] tags of some sources, which a rule set does not keep. Sources
 * with a mistake still give what was defined before it. For one thread. */
#ifndef TERRAC_INSPECT_LOOKUP_LEXICON_H
#define TERRAC_INSPECT_LOOKUP_LEXICON_H

#include "base/text/lines.h"
#include "map/terrain.h"
#include "rules/load/trees.h"
#include "wml/macro_info.h"

struct lexicon {
    bool is_whole;         /* if not, the cause was reported */
    struct lexicon *older; /* a whole one, which fills the gaps of this; may be NULL */
    struct layout layout;
    struct inputs inputs;
    struct trees trees;
    const char *lined_file; /* whose `lines` these are */
    struct lines lines;
};

/* NULL, after a report, if not even a part can be read. */
struct lexicon *lexicon_read(const struct sources *sources, const struct reporter *reporter);
/* Takes over `old`, which may be NULL, and keeps it if `lexicon` is not whole. */
void lexicon_succeed(struct lexicon *lexicon, struct lexicon *old);
void lexicon_free(struct lexicon *lexicon);

bool lexicon_macro(const struct lexicon *lexicon, struct slice name, struct macro_info *macro);
/* Gives each macro once, in the order of their first definitions. `cursor` starts at 0. */
bool lexicon_next_macro(const struct lexicon *lexicon, size_t *cursor, struct macro_info *macro);
/* The first with just this code, or NULL. */
const struct wml_tag *lexicon_type(const struct lexicon *lexicon, struct terrain code);

/* The lines of a file that an origin names, until the next call. It has none if it cannot be read.
 */
const struct lines *lexicon_lines(struct lexicon *lexicon, const char *file);

#endif
