#include "generate/scale.h"

#include "base/numbers.h"
#include "generate/noise.h"

enum { FIXED_ONE = 1024 };

int world_side_units(const struct feature_map *world)
{
    return square_root((int64_t)site_count(world) * COLUMN_UNITS * ROW_UNITS);
}

int scale_up(const struct feature_map *world, int native, int quarters)
{
    int64_t areas = (int64_t)site_count(world) * FIXED_ONE / world->settings.grid.native_hexes;
    if (areas <= FIXED_ONE)
        return native;
    int64_t fourth_root = square_root((int64_t)square_root(areas * FIXED_ONE) * FIXED_ONE);
    int64_t scaled = (int64_t)native * FIXED_ONE;
    for (int i = 0; i < quarters; i++)
        scaled = scaled * fourth_root / FIXED_ONE;
    return (int)((scaled + FIXED_ONE / 2) / FIXED_ONE);
}
