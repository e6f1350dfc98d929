/* What `generate --stats` prints: each feature's share beside its quota, and each side's. */
#ifndef TERRAC_GENERATE_STATS_H
#define TERRAC_GENERATE_STATS_H

#include "generate/feature_map.h"

void stats_as_text(const struct feature_map *world, struct buffer *out);
void stats_as_json(const struct feature_map *world, struct buffer *out);

#endif
