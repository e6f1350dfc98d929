/* Which side reaches each hex first. */
#ifndef TERRAC_GENERATE_FAIR_RACE_H
#define TERRAC_GENERATE_FAIR_RACE_H

#include "generate/steps/castles.h"

enum { NO_SIDE = 0, SIDE_BITS = 4, STEP_BITS = 28 };

struct arrival {
    unsigned side : SIDE_BITS; /* from 1; NO_SIDE if none comes */
    unsigned steps : STEP_BITS;
};

/* The first two sides to reach a hex. */
struct podium {
    struct arrival first, second;
};

struct race {
    const struct feature_map *world;
    struct podium *walking;   /* for each hex, over walkable hexes only */
    struct podium *roaming;   /* over all but the open ocean */
    struct site_list reached; /* by walking, the nearest to a keep first */
    int *queue;
};

/* False when memory runs out. Release it either way. */
bool race_init(struct race *race, const struct feature_map *world);
void race_release(struct race *race);

void race_run(struct race *race, const struct keeps *keeps);

/* The side that walks to the hex in fewer steps than any other, or NO_SIDE. */
int race_winner(const struct race *race, int index);
/* The side that walks to the hex in fewer steps than any other can roam there, or NO_SIDE. It wins
 * whichever hexes count as passable, and no road can change that. */
int race_sure_winner(const struct race *race, int index);

#endif
