/* Roads between the castles, and lanes from them to the villages. */
#ifndef TERRAC_GENERATE_FAIR_ROADS_H
#define TERRAC_GENERATE_FAIR_ROADS_H

#include "generate/feature_map.h"

/* All castles and villages must lie in one region. False when memory runs out. */
bool roads_lay(struct feature_map *world);

#endif
