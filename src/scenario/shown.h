/* What a picture can show of a scenario, besides its map. */
#ifndef TERRAC_SCENARIO_SHOWN_H
#define TERRAC_SCENARIO_SHOWN_H

#include "base/slice.h"

enum shown_kind {
    SHOWN_STARTS,
    SHOWN_ITEMS, /* with their halos */
    SHOWN_LABELS,
    SHOWN_TIME_AREAS,
    SHOWN_CHANGES, /* of terrain, by the events */
    SHOWN_KIND_COUNT,
};

/* A bit for each kind. */
typedef unsigned shown_set;

enum {
    SHOWN_ALL = (1 << SHOWN_KIND_COUNT) - 1,
    SHOWN_OVER_MAP = SHOWN_ALL & ~(1 << SHOWN_CHANGES)
};

#define SHOWN_NAMES "starts|items|labels|time-areas|changes|all"

static inline bool is_shown(shown_set shown, enum shown_kind kind)
{
    return shown >> kind & 1;
}

const char *shown_kind_name(enum shown_kind kind);
/* The set that one of SHOWN_NAMES stands for; 0 for any other word. */
shown_set shown_by_name(struct slice name);

#endif
