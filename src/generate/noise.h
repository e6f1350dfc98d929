/* Smooth random fields over the map: octaves of gradient noise, in integers, a row at a time. */
#ifndef TERRAC_GENERATE_NOISE_H
#define TERRAC_GENERATE_NOISE_H

#include "base/limits.h"
#include "generate/feature_map.h"
#include "generate/random.h"

enum {
    NOISE_ONE = 4096, /* values seldom pass this, either way */
    NOISE_MOST_STRIDE = 32,
    /* Lengths are in the picture's proportions, so that round things look round. */
    COLUMN_UNITS = 3,
    ROW_UNITS = 4,
};

struct noise {
    enum stream stream;
    int wavelength_units; /* of the first octave; each further one has half */
    int most_octaves;     /* those finer than two hexes are left out */
    int persistence_percent;
};

struct noise_row {
    int16_t at[LIMIT_MAP_SIDE + 2 + NOISE_MOST_STRIDE];
};

void noise_fill_row(const struct feature_map *world, struct noise noise, int y,
                    struct noise_row *row);

static inline int hex_down_units(struct hex hex)
{
    return hex.y * ROW_UNITS + (hex_is_low(hex) ? ROW_UNITS / 2 : 0);
}

#endif
