/* The height field in its bands' colours, with rivers, beaches and towns. */
#ifndef TERRAC_GENERATE_HEIGHTMAP_H
#define TERRAC_GENERATE_HEIGHTMAP_H

#include "generate/feature_map.h"
#include "image/picture.h"

/* Small hexes, or one pixel for each on a large map. `world` must outlive the picture. */
struct picture heightmap_picture(const struct feature_map *world);

#endif
