/* Finds the way that water takes from a source. */
#ifndef TERRAC_GENERATE_STEPS_COURSE_H
#define TERRAC_GENERATE_STEPS_COURSE_H

#include "generate/feature_map.h"

enum { NO_OUTLET = -1 };

struct course_step {
    int index;
    int level; /* of the water: the least height so far */
};

/* Each step touches the one before and the one after, and no other. Only the last touches water. */
struct course {
    ARRAY(struct course_step) steps;
    int outlet; /* the water that it flows into; NO_OUTLET in a closed basin */
};

/* Memory for one search after another. */
struct course_finder {
    const struct feature_map *world;
    uint64_t key; /* seeds the meanders */
    int most_visits, fall_cost;
    int *visit_of; /* for each hex; left from an earlier search unless that visit names the hex */
    ARRAY(struct visit) visits;
    ARRAY(struct pending) heap;
};

/* A search gives up after `most_visits` hexes, as if it had met a basin. */
bool course_finder_init(struct course_finder *finder, const struct feature_map *world, uint64_t key,
                        int most_visits);
void course_finder_release(struct course_finder *finder);

/* No steps if `source` is not dry land away from water. False when memory runs out. */
bool course_find(struct course_finder *finder, int source, struct course *course);

#endif
