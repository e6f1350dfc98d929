/* All that is known of a terrain code: its types, its rules, and what it draws over and under. */
#ifndef TERRAC_INSPECT_LOOKUP_TERRAIN_CARD_H
#define TERRAC_INSPECT_LOOKUP_TERRAIN_CARD_H

#include "inspect/lookup/lexicon.h"
#include "rules/terrain_types.h"

/* What a call does for a terrain. Where its rules differ, the first of these counts. */
enum call_role { CALL_DRAWS_IT, CALL_DRAWS_EDGES, CALL_SETS_FLAGS, CALL_IS_DROPPED };

/* A call whose rules name the terrain, by one of those rules. */
struct terrain_call {
    enum call_role role;
    uint32_t rule;
};

/* Another base, and the first rule that draws one of the two over the other. */
struct terrain_neighbour {
    struct terrain code;
    uint32_t rule;
};

typedef ARRAY(struct terrain_neighbour) neighbour_list;

/* It borrows from the rules and the lexicon. */
struct terrain_card {
    const struct ruleset *set;
    struct terrain code;
    const struct terrain_type *types[2]; /* the base's and the overlay's; either may be NULL */
    const struct wml_tag *tags[2];       /* beside those; NULL with tables */
    ARRAY(struct terrain_call) calls;    /* by role, then in matching order */
    neighbour_list over, under;          /* it draws over the first, and the second over it */
};

/* Takes "*^Fp" for "^Fp". False for any other pattern, and for a code that `set` does not know. */
bool terrain_code_find(const struct ruleset *set, struct slice text, struct terrain *code);

/* Release the card after a failure too. */
bool terrain_card_fill(struct terrain_card *card, const struct ruleset *set,
                       const struct lexicon *lexicon, struct terrain code,
                       const struct reporter *reporter);
void terrain_card_release(struct terrain_card *card);

/* A brief one has no keys, and only the calls that draw the terrain itself. */
void terrain_card_write_text(struct buffer *out, const struct terrain_card *card, bool is_brief);
void terrain_card_write_json(struct buffer *out, const struct terrain_card *card);

#endif
