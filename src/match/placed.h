#ifndef TERRAC_MATCH_PLACED_H
#define TERRAC_MATCH_PLACED_H

#include "match/match.h"

/* Sorts the log of applications by hex, into `first_placed` and `placed_tiles`. */
bool placed_index(struct match *match, size_t byte_limit, const struct reporter *reporter);

#endif
