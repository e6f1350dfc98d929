/* The feature map as XML. schemas/feature-map.xsd describes it. */
#ifndef TERRAC_GENERATE_FEATURE_MAP_FILE_H
#define TERRAC_GENERATE_FEATURE_MAP_FILE_H

#include "generate/feature_map.h"

/* Only a fair world needs the second version, so the others stay readable by older programs. */
enum { FEATURE_MAP_PLAIN_VERSION = 1, FEATURE_MAP_VERSION = 2 };

/* The file's terrain codes and starting positions. `path` may be "-". */
struct map *feature_map_read_map(const char *path, const struct reporter *reporter);

bool feature_map_write(const struct feature_map *world, const char *path,
                       const struct reporter *reporter);

#endif
