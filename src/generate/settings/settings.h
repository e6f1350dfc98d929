/* Every number that shapes a world. table.c has the defaults, ranges and meanings. */
#ifndef TERRAC_GENERATE_SETTINGS_H
#define TERRAC_GENERATE_SETTINGS_H

#include "base/report.h"
#include "map/terrain.h"

enum {
    WHOLE_PPM = 1000000, /* shares and chances are in parts per million */
    PERCENT_PPM = WHOLE_PPM / 100,
    MOST_HEIGHT = 9999,
    MOST_PEAKS = 64,
    MOST_CONTINENTS = 32,
    MOST_PLATES = 64,
    MOST_FLOODPLAIN_HEXES = 100,
    ICE_LAYERS = 8,
    AXIS_COUNT = 3, /* a hex's pairs of opposite sides */
    /* Hexes get their cover row by row, so at most four neighbours of one can have it already. */
    NEIGHBOR_COUNTS = 5,
};

enum band {
    BAND_DEEP_OCEAN,
    BAND_OCEAN,
    BAND_SHALLOWS,
    BAND_LOW_LOWLAND,
    BAND_MIDDLE_LOWLAND,
    BAND_HIGH_LOWLAND,
    BAND_LOW_HILLS,
    BAND_HIGH_HILLS,
    BAND_MOUNTAINS,
    BAND_SNOW_PEAKS,
    BAND_COUNT
};

enum rainfall { RAINFALL_ARID, RAINFALL_NORMAL, RAINFALL_WET, RAINFALL_RANDOM, RAINFALL_COUNT };

/* Sea first, then the rest of the water, then land. */
enum ground {
    GROUND_OCEAN,
    GROUND_COAST,
    GROUND_LAKE,
    GROUND_RIVER,
    GROUND_BEACH,
    GROUND_GRASSLAND,
    GROUND_PLAINS,
    GROUND_DESERT,
    GROUND_TUNDRA,
    GROUND_SNOW,
    GROUND_COUNT
};

enum relief { RELIEF_FLAT, RELIEF_HILLS, RELIEF_MOUNTAIN, RELIEF_COUNT };

enum feature {
    FEATURE_NONE,
    FEATURE_ICE,
    FEATURE_REEF,
    FEATURE_MARSH,
    FEATURE_RAINFOREST,
    FEATURE_FOREST,
    FEATURE_OASIS,
    FEATURE_FISSURE,
    FEATURE_FLOODPLAIN,
    FEATURE_ROCK,
    FEATURE_TOWN,
    FEATURE_CASTLE,
    /* Only a fair world has the rest. */
    FEATURE_ROAD,
    FEATURE_LANE,
    FEATURE_FORD,
    FEATURE_BRIDGE,
    FEATURE_COUNT
};

struct interval {
    int least, most;
};

/* The height of summit i is `base` + a random number below `spread` + i * `rise` / `count`. */
struct summit_settings {
    int count, base, spread, rise, reach_cells, jitter;
};

struct enlargement_settings {
    int factor, ring_passes, cross_passes;
};

struct quota_settings {
    int fixed_ppm[RAINFALL_RANDOM];
    struct interval random_ppm;
};

struct cover_settings {
    struct quota_settings quota;
    int chance_ppm[NEIGHBOR_COUNTS];
    int most_latitude;
};

/* Water and beaches have only the code of flat ground. */
struct ground_codes {
    struct terrain reliefs[RELIEF_COUNT], forest, town;
};

struct code_settings {
    struct ground_codes grounds[GROUND_COUNT];
    struct terrain features[FEATURE_COUNT]; /* but for forests, towns and bridges, which vary */
    struct terrain bridges[AXIS_COUNT];
    struct terrain deep_ocean, snow_peak, keep;
};

struct fair_settings {
    int hexes_per_village, least_villages, strait_hexes, ford_spacing_hexes;
};

struct generator_settings {
    struct {
        int side_cells, floor_spread, margin_ppm, cross_passes, native_hexes;
    } grid;
    struct summit_settings peaks, islets;
    struct {
        int chance_ppm, cell_chance_ppm, jitter;
    } ridges;
    struct {
        int count, base, spread;
    } bumps;
    struct enlargement_settings doubling, tripling;
    struct {
        int spread, drop;
    } doubling_noise;
    struct {
        int tries, land_height, land_ppm;
    } layout;
    struct {
        struct interval count;
        int strait_cells;
    } continents;
    struct {
        int warp_cells, shelf_passes, roughness, inland_roughness_ppm;
        int shore_height, upland_ppm, crest_height, crest_spacing_hexes, summit_ppm;
    } weathering;
    int band_top[BAND_SNOW_PEAKS];
    struct {
        int mountain_ppm, snow_peak_ppm;
    } rock;
    struct {
        struct interval count, source_height;
        int tries, least_hexes, climb_cost, meander, basin_depth, lake_hexes;
    } rivers;
    struct {
        struct interval height;
        int chance_ppm, most_hexes, most_latitude;
    } beaches;
    struct {
        int count;
        struct interval height;
    } towns;
    struct {
        int wander_degrees, mountain_degrees, dry_latitude, tundra_latitude, snow_latitude;
        int moisture_spread, desert_moisture, plains_moisture, plates;
    } climate;
    struct interval floodplain_hexes;
    struct {
        int share_ppm, least_latitude, neighbor_ppm, beside_land_ppm;
        int layer_ppm[ICE_LAYERS]; /* the permanent one first */
    } ice;
    struct cover_settings reef, marsh, rainforest, forest;
    struct {
        int row_ppm, most_rows;
    } reef_cooling;
    struct {
        struct quota_settings quota;
        int chance_ppm;
    } oases;
    struct {
        int share_ppm;
        struct interval distance_hexes;
    } fissures;
    struct fair_settings fair;
    struct code_settings codes;
};

struct generator_settings generator_settings_default(void);

/* Changes the settings that the file names. `path` may be "-". */
bool generator_settings_read(struct generator_settings *settings, const char *path,
                             const struct reporter *reporter);
/* A settings file with every default, and a comment on each. */
bool generator_settings_write_defaults(const char *path, const struct reporter *reporter);

static inline enum band band_of(const struct generator_settings *settings, int height)
{
    enum band band = BAND_DEEP_OCEAN;
    while (band < BAND_SNOW_PEAKS && height > settings->band_top[band])
        band++;
    return band;
}

#endif
