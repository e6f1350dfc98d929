/* The settings suit a map of `native_hexes`. This is how they grow for a larger map. */
#ifndef TERRAC_GENERATE_SCALE_H
#define TERRAC_GENERATE_SCALE_H

#include "generate/feature_map.h"

/* The side of a square as large as the map, in the units of noise.h. */
int world_side_units(const struct feature_map *world);

/* `native` times the map's area, in native areas, to the power of `quarters` / 4. A map below the
 * native size counts as native. */
int scale_up(const struct feature_map *world, int native, int quarters);

static inline int share_of(int count, int ppm)
{
    return (int)((int64_t)count * ppm / WHOLE_PPM);
}

#endif
