/* Who set which flag, hex by hex. It is worked out from a finished match's log, so matching pays
 * nothing for it, and it cannot disagree with the picture. */
#ifndef TERRAC_MATCH_RECORD_H
#define TERRAC_MATCH_RECORD_H

#include "image/bitmap.h"
#include "match/match.h"

/* A flag on a hex. Only the first setter counts: later ones changed nothing. */
struct claim {
    uint32_t flag;
    uint32_t tile; /* that set it; NONE for a flag that the hex had from the start */
};

/* A zeroed record covers nothing. */
struct record {
    const struct match *match;
    struct rect area;      /* in hexes */
    uint32_t *first_claim; /* for each hex of the area, column by column, and one more */
    ARRAY(struct claim) claims;
};

/* Covers the part of `area` that is on the grid. Release the record after a failure too. */
bool record_init(struct record *record, const struct match *match, struct rect area,
                 const struct reporter *reporter);
void record_release(struct record *record);

/* The most columns or rows that lie between two tiles of one rule. */
int ruleset_reach(const struct ruleset *set);

/* The hex's part of `claims`, sorted by flag. It is empty outside the area. */
struct span record_claims(const struct record *record, struct hex hex);
/* NULL if the hex never gets the flag. */
const struct claim *record_find(const struct record *record, struct hex hex, uint32_t flag);

/* NONE for a flag that the hex had from the start. */
static inline uint32_t claim_rule(const struct ruleset *set, const struct claim *claim)
{
    return claim->tile == NONE ? NONE : set->tiles.items[claim->tile].rule;
}

#endif
