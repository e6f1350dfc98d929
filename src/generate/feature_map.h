/* A generated world: what each hex is, before it becomes a terrain code. */
#ifndef TERRAC_GENERATE_FEATURE_MAP_H
#define TERRAC_GENERATE_FEATURE_MAP_H

#include "generate/settings/settings.h"
#include "map/map.h"

enum { LEAST_WORLD_SIDE = 10, MOST_PLAYERS = 9, MOST_CLIMATE_LEVEL = ICE_LAYERS - 1 };

enum world_shape { SHAPE_ISLAND, SHAPE_CONTINENTS, SHAPE_COUNT };

struct world_options {
    uint64_t seed;
    int width, height; /* without the border */
    enum world_shape shape;
    enum rainfall rainfall;
    int climate_level;
    int bottom_latitude, top_latitude; /* negative in the south */
    bool coastal_mountains;
    int players;
    bool fair; /* equal villages for each side, and roads; for two if there are no `players` */
    unsigned threads; /* has no effect on the result */
};

enum { MELTS_NEVER = ICE_LAYERS };

struct site {
    int16_t height;
    uint8_t ground, relief, feature, plate;
    uint8_t melts;  /* of ice: a climate level, or MELTS_NEVER */
    uint8_t player; /* whose keep this is, from 1 */
    uint8_t axis;   /* of a bridge: HEX_N, HEX_NE or HEX_SE */
};

enum river_end { RIVER_END_SEA, RIVER_END_LAKE, RIVER_END_RIVER, RIVER_END_COUNT };

/* A run of `courses`, from the source down. A tributary's last hex is the junction, which belongs
 * to both rivers. */
struct river {
    size_t first, length;
    enum river_end end;
};

/* A hex of a river, or of that river's floodplain. */
struct river_hex {
    int index, river;
};

typedef ARRAY(struct river_hex) river_hex_array;

/* A feature is on `count` of the `among` hexes that its quota is a share of. */
struct tally {
    int count, among, quota_ppm;
};

/* What a side reaches in fewer steps than any other. */
struct side_share {
    int land, villages;
    int nearest_steps; /* to one of those villages */
    int64_t total_steps;
};

struct feature_map {
    struct world_options options;
    struct generator_settings settings;
    int width, height;  /* with the border */
    struct site *sites; /* row by row; a hex's place here is its index */
    ARRAY(struct river) rivers;
    river_hex_array courses, floodplains;
    struct tally tallies[FEATURE_COUNT];
    struct side_share shares[MOST_PLAYERS]; /* only in a fair world */
};

void feature_map_free(struct feature_map *world);

/* As files and options spell them. */
extern const char *const shape_names[SHAPE_COUNT];
extern const char *const rainfall_names[RAINFALL_COUNT];
extern const char *const ground_names[GROUND_COUNT];
extern const char *const relief_names[RELIEF_COUNT];
extern const char *const feature_names[FEATURE_COUNT];
extern const char *const river_end_names[RIVER_END_COUNT];

/* The distance of a row from the equator, in hundredths of a degree, and to the nearest degree. */
int row_centidegrees(const struct feature_map *world, int y);
int row_latitude(const struct feature_map *world, int y);

static inline int site_count(const struct feature_map *world)
{
    return world->width * world->height;
}

static inline struct hex site_hex(const struct feature_map *world, int index)
{
    return (struct hex){index % world->width, index / world->width};
}

static inline bool site_is_sea(const struct site *site)
{
    return site->ground <= GROUND_COAST;
}

static inline bool site_is_land(const struct site *site)
{
    return site->ground >= GROUND_BEACH;
}

static inline bool site_is_passable_land(const struct site *site)
{
    return site_is_land(site) && site->relief != RELIEF_MOUNTAIN;
}

#endif
