#include "generate/feature_map.h"

const char *const shape_names[SHAPE_COUNT] = {"island", "continents"};
const char *const rainfall_names[RAINFALL_COUNT] = {"arid", "normal", "wet", "random"};
const char *const ground_names[GROUND_COUNT] = {"ocean",     "coast",  "lake",   "river",  "beach",
                                                "grassland", "plains", "desert", "tundra", "snow"};
const char *const relief_names[RELIEF_COUNT] = {"flat", "hills", "mountain"};
const char *const feature_names[FEATURE_COUNT] = {
    "none",       "ice",  "reef", "marsh",  "rainforest", "forest", "oasis", "fissure",
    "floodplain", "rock", "town", "castle", "road",       "lane",   "ford",  "bridge"};
const char *const river_end_names[RIVER_END_COUNT] = {"sea", "lake", "river"};

void feature_map_free(struct feature_map *world)
{
    if (!world)
        return;
    free(world->sites);
    free(world->rivers.items);
    free(world->courses.items);
    free(world->floodplains.items);
    free(world);
}

int row_centidegrees(const struct feature_map *world, int y)
{
    int last = world->height - 1;
    int weighted = world->options.top_latitude * (last - y) + world->options.bottom_latitude * y;
    return abs(weighted) * 100 / last;
}

int row_latitude(const struct feature_map *world, int y)
{
    return (row_centidegrees(world, y) + 50) / 100;
}
