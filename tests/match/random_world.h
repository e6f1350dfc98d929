/* Seeded rules and maps that try every feature of matching. */
#ifndef TERRAC_TESTS_MATCH_RANDOM_WORLD_H
#define TERRAC_TESTS_MATCH_RANDOM_WORLD_H

#include "workspace/edition.h"

#define PICK(random, choices) ((choices)[random_below(random, COUNT_OF(choices))])

/* Writes the rules, and their images, into the current folder. */
struct loaded_rules *random_rules(uint64_t *random);
struct terrain random_terrain(uint64_t *random);
struct map *random_map(uint64_t *random);

#endif
