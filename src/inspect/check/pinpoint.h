/* From a finding's line to the word that it is about, and to its fix if that is sure. */
#ifndef TERRAC_INSPECT_CHECK_PINPOINT_H
#define TERRAC_INSPECT_CHECK_PINPOINT_H

#include "inspect/rule_names.h"

struct pinpoint {
    struct slice word;        /* it lies in the text that was searched */
    struct label replacement; /* for the word; empty if there is no sure one */
    struct slice twin;        /* the name in the closing tag, to replace too; may have no `data` */
};

/* Searches the call, the tag or the line that starts `text`. False if that lacks the word. */
bool pinpoint_find(const struct diagnostic *said, struct slice text, struct pinpoint *pinpoint);
/* The next place after `word` where `text` has the same. Its `data` is NULL if there is none. */
struct slice pinpoint_next(struct slice text, struct slice word);

#endif
