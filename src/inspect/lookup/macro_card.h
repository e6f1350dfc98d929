/* All that is known of a macro. */
#ifndef TERRAC_INSPECT_LOOKUP_MACRO_CARD_H
#define TERRAC_INSPECT_LOOKUP_MACRO_CARD_H

#include "inspect/lookup/lexicon.h"
#include "inspect/lookup/macro_search.h"

struct macro_parameter {
    struct slice name;
    struct slice default_text; /* no `data` unless it is optional */
    unsigned line;
    size_t usage_start, usage_end; /* its part of the usage */
};

/* It borrows from the lexicon. */
struct macro_card {
    struct macro_info macro;
    ARRAY(struct macro_parameter) parameters; /* as they are written, so the optional ones last */
    struct buffer usage;                      /* such as "{NAME A B [C=1]}" */
    struct buffer comment;                    /* lines, without their "#" */
    struct buffer deprecation;                /* a sentence without its subject; or empty */
};

/* False when memory runs out. Release the card after a failure too. */
bool macro_card_fill(struct macro_card *card, struct lexicon *lexicon,
                     const struct macro_info *macro);
void macro_card_release(struct macro_card *card);

/* For macro_search: most of the game's old macros are not marked, but wrap one that is. */
bool macro_is_marked_deprecated(const struct macro_info *macro);
/* Appends the comments right above the #define and right below it. */
void macro_add_comment(struct buffer *out, struct lexicon *lexicon, const struct macro_info *macro);
/* Appends the names of the parameters that every call must fill. */
void macro_add_parameters(struct buffer *out, const struct macro_info *macro);

void macro_card_write_text(struct buffer *out, struct macro_card *card);
void macro_card_write_json(struct buffer *out, struct macro_card *card);

#endif
