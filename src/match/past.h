/* What an edit replaced in a match. With it, the match can be drawn as it was before. */
#ifndef TERRAC_MATCH_PAST_H
#define TERRAC_MATCH_PAST_H

#include "match/hex_lists.h"

struct old_list {
    uint32_t cell;
    struct span tiles;
};

typedef ARRAY(struct old_list) old_lists;

/* A flag that a hex gained or lost. */
struct flip {
    struct hex hex;
    uint32_t flag;
};

struct past {
    old_lists placed;
    ARRAY(struct flip) flips;
};

/* Readies the past for the two questions below, and drops pairs of flips that cancel. */
void past_sort(struct past *past);
struct span past_placed(const struct past *past, const struct hex_lists *placed, struct hex hex);
bool past_has_flip(const struct past *past, struct flip flip);

#endif
