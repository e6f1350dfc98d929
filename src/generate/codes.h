/* From a feature map to terrain codes. */
#ifndef TERRAC_GENERATE_CODES_H
#define TERRAC_GENERATE_CODES_H

#include "generate/feature_map.h"

struct terrain site_terrain(const struct generator_settings *settings, const struct site *site);

/* With the players' starts. The caller frees it. */
struct map *feature_map_to_map(const struct feature_map *world, const struct reporter *reporter);

#endif
