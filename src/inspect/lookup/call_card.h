/* Every image that one call or tag looks for, and which of them exist. */
#ifndef TERRAC_INSPECT_LOOKUP_CALL_CARD_H
#define TERRAC_INSPECT_LOOKUP_CALL_CARD_H

#include "rules/ruleset.h"

enum { LIMIT_SOUGHT_IMAGES = 1000000 };

enum image_state {
    SOUGHT_FOUND,
    SOUGHT_STRANDED, /* it exists, but the game stops at a missing variation before it */
    SOUGHT_MISSING,
};

struct sought_image {
    const char *name; /* such as "terrain/my/moss-n.png" */
    const char *path; /* NULL if it is missing */
    enum image_state state;
};

struct call_card {
    const char *place; /* borrowed */
    size_t rule_count, dropped_count;
    ARRAY(struct sought_image) images; /* by state, and then the shortest names first */
    struct names names;
};

/* `place` is as for choose_rules. Release the card after a failure too. */
bool call_card_fill(struct call_card *card, const struct ruleset *set, const char *place,
                    const struct reporter *reporter);
void call_card_release(struct call_card *card);

/* A brief one has only the first few names of each state. */
void call_card_write_text(struct buffer *out, const struct call_card *card, bool is_brief);
void call_card_write_json(struct buffer *out, const struct call_card *card);

#endif
