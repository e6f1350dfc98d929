/* Where the players' castles stand. */
#ifndef TERRAC_GENERATE_STEPS_CASTLES_H
#define TERRAC_GENERATE_STEPS_CASTLES_H

#include "generate/random.h"
#include "generate/steps/regions.h"

/* The region with the most and the best places for a keep. */
struct homeland {
    struct site_list places; /* they belong to the regions */
    int hexes;
};

struct keeps {
    int index[MOST_PLAYERS];
    int least_distance; /* between two of them, as the crow flies */
};

struct homeland castles_find_homeland(struct regions *regions);

/* Copies up to `most` of the places, at random, to `sample`, which may be their own memory. */
struct site_list castles_sample_places(struct site_list places, int most, int *sample,
                                       struct dice *dice);
/* Chooses a place for each player, far apart. False if two castles would touch. */
bool castles_spread(const struct feature_map *world, struct site_list places, struct dice *dice,
                    struct keeps *keeps);
void castles_build(struct feature_map *world, const struct keeps *keeps);

#endif
