/* Makes a world from a seed: land, then climate, then features, and for a fair one its
 * settlements. All arithmetic is in integers, so
 * that the result is the same with any compiler and any number of threads. */
#ifndef TERRAC_GENERATE_GENERATE_H
#define TERRAC_GENERATE_GENERATE_H

#include "generate/feature_map.h"

enum { DEFAULT_WORLD_WIDTH = 84, DEFAULT_WORLD_HEIGHT = 54 };

/* The easy way: default options and settings. The size is without the border. */
struct map *generate_map(uint64_t seed, int width, int height, const struct reporter *reporter);

/* An island of the default size, with normal rainfall, from pole to pole, on one thread. */
struct world_options world_options_default(uint64_t seed);

/* Refuses options that are out of range. The caller frees the result. */
struct feature_map *generate_world(const struct world_options *options,
                                   const struct generator_settings *settings,
                                   const struct reporter *reporter);
/* The same, as terrain codes. */
struct map *generate_world_map(const struct world_options *options,
                               const struct generator_settings *settings,
                               const struct reporter *reporter);

#endif
