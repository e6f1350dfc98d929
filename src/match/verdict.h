/* Why a rule did or did not apply at one origin. The record must cover all of the rule's tiles. */
#ifndef TERRAC_MATCH_VERDICT_H
#define TERRAC_MATCH_VERDICT_H

#include "match/record.h"

/* In order of how near the rule came to applying. */
enum reason {
    REASON_APPLIED,
    REASON_FLAG_TAKEN,
    REASON_IMAGE_MISSING,
    REASON_PROBABILITY,
    REASON_FLAG_MISSING,
    REASON_POSITION,
    REASON_TERRAIN,
    REASON_COUNT,
};

/* "flag-taken" and so on. */
const char *reason_name(enum reason reason);

struct verdict {
    enum reason reason;
    uint32_t tile;   /* whose terrain or flag failed, or NONE */
    struct hex hex;  /* where that tile lies; else the origin */
    uint32_t flag;   /* or NONE */
    uint32_t winner; /* the rule that set the flag, too early or too late; or NONE */
};

/* Of several causes it gives the first of: terrain, position, missing flag, missing image, taken
 * flag, probability. */
struct verdict verdict_of(const struct record *record, struct attempt attempt);
/* The same, where the terrain is known to fit. */
struct verdict verdict_where_fitting(const struct record *record, struct attempt attempt);

/* The claim on a flag, if it was made before the attempt's turn. Otherwise NULL. */
const struct claim *claim_before(const struct record *record, struct attempt attempt,
                                 struct hex hex, uint32_t flag);

static inline bool tile_fits(const struct match *match, const struct rule_tile *tile,
                             struct hex hex)
{
    return grid_contains(match->grid, hex) &&
           type_list_fits(match->set, tile->type_list, map_get(match->map, hex));
}

#endif
