#include "generate/settings/table.h"

#include "map/hex.h"

#define AT(field) offsetof(struct generator_settings, field)

/* clang-format off */
#define SECTION(title, text) {.kind = SETTING_SECTION, .name = (title), .meaning = (text)}
#define NUMBER(name, field, preset, least, most, meaning) \
    {SETTING_NUMBER, name, meaning, #preset, AT(field), least, most, false}
#define NEXT_NUMBER(name, field, preset, least, most, meaning) \
    {SETTING_NUMBER, name, meaning, #preset, AT(field), least, most, true}
#define HEIGHT(name, field, preset, meaning) NUMBER(name, field, preset, 0, MOST_HEIGHT, meaning)
#define NEXT_HEIGHT(name, field, preset, meaning) \
    NEXT_NUMBER(name, field, preset, 0, MOST_HEIGHT, meaning)
#define SHARE(name, field, preset, meaning) \
    {SETTING_SHARE, name, meaning, preset, AT(field), 0, WHOLE_PPM, false}
#define NEXT_SHARE(name, field, preset, meaning) \
    {SETTING_SHARE, name, meaning, preset, AT(field), 0, WHOLE_PPM, true}
#define CODE(name, field, preset, meaning) \
    {SETTING_CODE, name, meaning, preset, AT(codes.field), 0, 0, false}
#define OVERLAY(name, field, preset, meaning) \
    {SETTING_OVERLAY, name, meaning, preset, AT(codes.field), 0, 0, false}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of members' names. */
#define SUMMITS(of, how_many, lowest, varying) \
    NUMBER("count", of.count, how_many, 0, MOST_PEAKS, "How many"), \
    HEIGHT("base", of.base, lowest, "The least height"), \
    HEIGHT("spread", of.spread, varying, "A random height below this is added"), \
    HEIGHT("rise", of.rise, 1600, "The i-th, from 0, gains i x rise / count"), \
    NUMBER("reach", of.reach_cells, 2, 0, 20, "Cells up to this many steps away rise with it"), \
    HEIGHT("jitter", of.jitter, 50, "Those cells differ from it by up to this")
#define ENLARGEMENT(of, times, crosses) \
    NUMBER("factor", of.factor, times, 1, 4, "A cell becomes this many, each way"), \
    NUMBER("ring-passes", of.ring_passes, 1, 0, 20, "Smoothings by the mean of 8 neighbours"), \
    NUMBER("cross-passes", of.cross_passes, crosses, 0, 20, \
           "Smoothings by the mean of a cell and 4 neighbours")
#define QUOTAS(of, arid, normal, wet, driest, wettest) \
    SHARE("arid", of.quota.fixed_ppm[RAINFALL_ARID], arid, "The quota at arid rainfall"), \
    SHARE("normal", of.quota.fixed_ppm[RAINFALL_NORMAL], normal, "The quota at normal rainfall"), \
    SHARE("wet", of.quota.fixed_ppm[RAINFALL_WET], wet, "The quota at wet rainfall"), \
    SHARE("random-least", of.quota.random_ppm.least, driest, "The least quota at random rainfall"), \
    NEXT_SHARE("random-most", of.quota.random_ppm.most, wettest, "The greatest")
#define CLUSTERING(of, latitude, none, one, two, three, four) \
    NUMBER("most-latitude", of.most_latitude, latitude, 0, 90, "None nearer the poles than this"), \
    SHARE("beside-0", of.chance_ppm[0], none, "The chance where no neighbour has this feature"), \
    SHARE("beside-1", of.chance_ppm[1], one, "Where one has"), \
    SHARE("beside-2", of.chance_ppm[2], two, "Where two have"), \
    SHARE("beside-3", of.chance_ppm[3], three, "Where three have"), \
    SHARE("beside-4", of.chance_ppm[4], four, "Where four have")
#define RELIEFS(of, ground, level, hilly, steep, village) \
    SECTION(#of "-codes", "The terrain codes of " #of), \
    CODE("flat", grounds[ground].reliefs[RELIEF_FLAT], level, "Flat land"), \
    CODE("hills", grounds[ground].reliefs[RELIEF_HILLS], hilly, "Hills"), \
    CODE("mountain", grounds[ground].reliefs[RELIEF_MOUNTAIN], steep, "Mountains"), \
    OVERLAY("town", grounds[ground].town, village, "A town")
/* NOLINTEND(bugprone-macro-parentheses) */

const struct setting settings_table[] = {
    SECTION("grid", "The land is laid out on a coarse grid, which is then enlarged twice"),
    NUMBER("side", grid.side_cells, 60, 16, 120, "Cells along each side, for a square island"),
    HEIGHT("floor", grid.floor_spread, 300, "Each cell starts at a random height below this"),
    {SETTING_SHARE, "margin", "Peaks keep this share of the shorter side from the edge", "13%",
     AT(grid.margin_ppm), 0, 40 * PERCENT_PPM, false},
    NUMBER("cross-passes", grid.cross_passes, 3, 0, 20,
           "Smoothings by the mean of a cell and 4 neighbours"),
    NUMBER("native-hexes", grid.native_hexes, 4816, 1000, 20000000,
           "A map with more hexes than this gets more rivers, towns and continents"),

    SECTION("peaks", "The points that the mainland hangs from"),
    SUMMITS(peaks, 11, 1000, 200),

    SECTION("ridges", "Lines between peaks, at the mean height of their ends"),
    SHARE("chance", ridges.chance_ppm, "3/5", "The chance that two peaks are joined"),
    SHARE("cell-chance", ridges.cell_chance_ppm, "70%",
          "The chance that a cell on or beside the line is raised"),
    HEIGHT("jitter", ridges.jitter, 100, "A raised cell differs from the mean by up to this"),

    SECTION("bumps", "Single cells, set at random"),
    NUMBER("count", bumps.count, 100, 0, 10000, "How many"),
    HEIGHT("base", bumps.base, 300, "The least height"),
    HEIGHT("spread", bumps.spread, 300, "A random height below this is added"),

    SECTION("layout", "The coarse grid is drawn again until it has enough land"),
    NUMBER("tries", layout.tries, 60, 1, 200, "After this many, the one with most land is kept"),
    HEIGHT("land-height", layout.land_height, 900, "Cells above this count as land"),
    SHARE("land", layout.land_ppm, "37%", "Enough land, as a share of all cells"),

    SECTION("continents", "With the shape 'continents', each has its own group of peaks"),
    NUMBER("least", continents.count.least, 2, 1, 8, "The fewest, at the native size"),
    NEXT_NUMBER("most", continents.count.most, 3, 1, 8, "The most"),
    NUMBER("strait", continents.strait_cells, 9, 0, 40, "The cells between two groups"),

    SECTION("double", "The first enlargement. The islets are added before it is smoothed"),
    ENLARGEMENT(doubling, 2, 1),
    HEIGHT("spread", doubling_noise.spread, 200, "Each new cell gains a random height below this"),
    HEIGHT("drop", doubling_noise.drop, 50, "And loses this"),

    SECTION("islets", "Small peaks, anywhere on the doubled grid"),
    SUMMITS(islets, 9, 200, 800),

    SECTION("triple", "The second enlargement"),
    ENLARGEMENT(tripling, 3, 2),

    SECTION("weathering", "Detail that is added as the grid is laid over the hexes"),
    NUMBER("warp", weathering.warp_cells, 6, 0, 30, "Coarse cells by which the land is bent"),
    NUMBER("shelf-passes", weathering.shelf_passes, 24, 0, 200,
           "Smoothings that spread the land into a shelf under the sea"),
    HEIGHT("roughness", weathering.roughness, 1450, "The height of the noise that frays coasts"),
    SHARE("inland-roughness", weathering.inland_roughness_ppm, "24%",
          "The share of it that is left far from the sea"),
    HEIGHT("shore", weathering.shore_height, 450, "Slopes this near to sea level are eased"),
    SHARE("upland", weathering.upland_ppm, "56%", "The share of the height above that which stays"),
    HEIGHT("crest", weathering.crest_height, 680, "The height that mountain chains add"),
    NUMBER("crest-spacing", weathering.crest_spacing_hexes, 17, 4, 400,
           "Hexes between chains, at the native size"),
    SHARE("summit", weathering.summit_ppm, "55%", "The share of the height above hills that stays"),

    SECTION("bands", "The greatest height of each band. Snow peaks lie above the last"),
    HEIGHT("deep-ocean", band_top[BAND_DEEP_OCEAN], 300, "Deep ocean"),
    NEXT_HEIGHT("ocean", band_top[BAND_OCEAN], 500, "Ocean"),
    NEXT_HEIGHT("shallows", band_top[BAND_SHALLOWS], 900, "Coast. This is sea level"),
    NEXT_HEIGHT("low-lowland", band_top[BAND_LOW_LOWLAND], 1200, "Flat land"),
    NEXT_HEIGHT("middle-lowland", band_top[BAND_MIDDLE_LOWLAND], 1400, "Flat land, second shade"),
    NEXT_HEIGHT("high-lowland", band_top[BAND_HIGH_LOWLAND], 1600, "Flat land, third shade"),
    NEXT_HEIGHT("low-hills", band_top[BAND_LOW_HILLS], 1700, "Hills"),
    NEXT_HEIGHT("high-hills", band_top[BAND_HIGH_HILLS], 1900, "Hills, second shade"),
    NEXT_HEIGHT("mountains", band_top[BAND_MOUNTAINS], 2070, "Mountains"),

    SECTION("rock", "Bare rock"),
    SHARE("mountains", rock.mountain_ppm, "1/72", "Its chance on a mountain"),
    SHARE("snow-peaks", rock.snow_peak_ppm, "1/24", "Its chance on a snow peak"),

    SECTION("rivers", "Paths downhill, to the sea, a lake or another river"),
    NUMBER("least", rivers.count.least, 4, 0, 100, "The fewest, at the native size"),
    NEXT_NUMBER("most", rivers.count.most, 6, 0, 100, "The most"),
    HEIGHT("lowest-source", rivers.source_height.least, 1201, "The least height of a source"),
    NEXT_HEIGHT("highest-source", rivers.source_height.most, 1999, "The greatest"),
    NUMBER("tries", rivers.tries, 24, 1, 100, "Sources tried for each; the longest course wins"),
    NUMBER("least-hexes", rivers.least_hexes, 3, 2, 100, "A shorter course is no river"),
    NUMBER("climb-cost", rivers.climb_cost, 4, 0, 100, "The cost of each unit of height climbed"),
    NUMBER("meander", rivers.meander, 200, 0, 1000,
           "A hex costs a random amount below this, and going straight on costs more"),
    HEIGHT("basin-depth", rivers.basin_depth, 170, "A river cuts through a rim up to this high"),
    NUMBER("lake-hexes", rivers.lake_hexes, 4, 1, 4, "The most hexes in a closed basin's lake"),

    SECTION("beaches", "Walks along the shore that leave sand"),
    HEIGHT("lowest", beaches.height.least, 801, "The least height of a beach"),
    NEXT_HEIGHT("highest", beaches.height.most, 960, "The greatest"),
    SHARE("chance", beaches.chance_ppm, "4%", "The chance that a walk starts at such a shore hex"),
    NUMBER("most-hexes", beaches.most_hexes, 12, 1, 10000, "Where a walk stops"),
    NUMBER("most-latitude", beaches.most_latitude, 55, 0, 90, "None nearer the poles than this"),

    SECTION("towns", "Villages, at random, unless the map is fair"),
    NUMBER("count", towns.count, 6, 0, 1000, "How many, at the native size"),
    HEIGHT("lowest", towns.height.least, 1151, "The least height of a town"),
    NEXT_HEIGHT("highest", towns.height.most, 1450, "The greatest"),

    SECTION("climate", "Belts of ground. Moisture is 100 on the equator and 0 in the dry belt"),
    NUMBER("wander", climate.wander_degrees, 21, 0, 90, "Degrees by which the belts stray"),
    NUMBER("mountain-cold", climate.mountain_degrees, 8, 0, 90,
           "Degrees of latitude that the height of a mountain is worth"),
    NUMBER("dry-latitude", climate.dry_latitude, 27, 1, 90, "The middle of the dry belt"),
    NUMBER("tundra-latitude", climate.tundra_latitude, 57, 0, 180, "Where tundra begins"),
    NEXT_NUMBER("snow-latitude", climate.snow_latitude, 68, 0, 180, "Where snow begins"),
    NUMBER("moisture-spread", climate.moisture_spread, 110, 0, 1000, "How far moisture strays"),
    NUMBER("desert-moisture", climate.desert_moisture, 4, -1000, 1000, "Drier land is desert"),
    NEXT_NUMBER("plains-moisture", climate.plains_moisture, 38, -1000, 1000,
                "Drier land is plains, and the rest grassland"),
    NUMBER("plates", climate.plates, 7, 1, MOST_PLATES, "Tectonic plates"),

    SECTION("floodplains", "At most one for each river, on its banks"),
    NUMBER("least-hexes", floodplain_hexes.least, 4, 1, MOST_FLOODPLAIN_HEXES, "The smallest"),
    NEXT_NUMBER("most-hexes", floodplain_hexes.most, 10, 1, MOST_FLOODPLAIN_HEXES, "The largest"),

    SECTION("ice", "Polar ice. The shares of its eight layers must add up to 100%"),
    SHARE("quota", ice.share_ppm, "15%", "Its share of all hexes"),
    NUMBER("least-latitude", ice.least_latitude, 70, 0, 90,
           "It grows from the top or bottom edge if that has this latitude or more"),
    SHARE("neighbour-bonus", ice.neighbor_ppm, "5%", "Added to the chance for each icy neighbour"),
    SHARE("beside-land", ice.beside_land_ppm, "1/5", "What is left of the chance beside land"),
    SHARE("permanent", ice.layer_ppm[0], "15%", "The layer that never melts"),
    SHARE("melts-at-7", ice.layer_ppm[1], "15%", "The layer that melts at climate level 7"),
    SHARE("melts-at-6", ice.layer_ppm[2], "15%", "At level 6"),
    SHARE("melts-at-5", ice.layer_ppm[3], "15%", "At level 5"),
    SHARE("melts-at-4", ice.layer_ppm[4], "10%", "At level 4"),
    SHARE("melts-at-3", ice.layer_ppm[5], "10%", "At level 3"),
    SHARE("melts-at-2", ice.layer_ppm[6], "10%", "At level 2"),
    SHARE("melts-at-1", ice.layer_ppm[7], "10%", "At level 1"),

    SECTION("reef", "On coast, away from river banks. Quotas are shares of such hexes"),
    QUOTAS(reef, "9%", "9%", "9%", "9%", "9%"),
    CLUSTERING(reef, 70, "100%", "75%", "50%", "25%", "25%"),
    SHARE("row-penalty", reef_cooling.row_ppm, "3%",
          "Taken off the chance for each row from the equator"),
    NUMBER("most-rows", reef_cooling.most_rows, 66, 1, 4002,
           "A taller map counts rows as if it had this many"),

    SECTION("marsh", "On flat grassland. Quotas are shares of the land scanned"),
    QUOTAS(marsh, "1%", "3%", "5%", "0.5%", "5.5%"),
    CLUSTERING(marsh, 90, "2/3", "7/9", "100%", "100%", "1/6"),

    SECTION("rainforest", "On tropical grassland and plains. Quotas are shares of such hexes"),
    QUOTAS(rainforest, "36%", "40%", "44%", "35%", "45%"),
    CLUSTERING(rainforest, 20, "2/3", "7/9", "100%", "100%", "1/6"),

    SECTION("forest", "On grassland, plains and tundra. Quotas are shares of the land scanned"),
    QUOTAS(forest, "14%", "18%", "22%", "13%", "23%"),
    CLUSTERING(forest, 90, "2/3", "7/9", "100%", "100%", "1/6"),

    SECTION("oases", "On flat, empty desert. Quotas are shares of passable land"),
    QUOTAS(oases, "0%", "1%", "2%", "0%", "2.5%"),
    SHARE("chance", oases.chance_ppm, "25%", "The chance on each such hex"),

    SECTION("fissures", "Geothermal fissures, near the boundaries of plates"),
    SHARE("quota", fissures.share_ppm, "0.5%", "Their share of passable land, rounded up"),
    NUMBER("nearest", fissures.distance_hexes.least, 1, 1, 20, "The fewest hexes to another plate"),
    NEXT_NUMBER("farthest", fissures.distance_hexes.most, 3, 1, 20, "The most"),

    SECTION("fair", "The villages and crossings of a fair map"),
    NUMBER("hexes-per-village", fair.hexes_per_village, 32, 8, 10000,
           "Walkable hexes for each village"),
    NUMBER("least-villages", fair.least_villages, 4, 1, 100, "The fewest for each side"),
    NUMBER("strait", fair.strait_hexes, 8, 0, 100,
           "Lands this near get a ford; wider straits only if much land is cut off. 0 for none"),
    NUMBER("ford-spacing", fair.ford_spacing_hexes, 9, 2, 10000,
           "A river has a ford after this many hexes"),

    RELIEFS(grassland, GROUND_GRASSLAND, "Gg", "Hh", "Mm", "^Vh"),
    OVERLAY("forest", grounds[GROUND_GRASSLAND].forest, "^Fds", "Forest"),
    RELIEFS(plains, GROUND_PLAINS, "Gs", "Hhd", "Md", "^Vh"),
    OVERLAY("forest", grounds[GROUND_PLAINS].forest, "^Fp", "Forest"),
    RELIEFS(desert, GROUND_DESERT, "Dd", "Hd", "Mdd", "^Vda"),
    RELIEFS(tundra, GROUND_TUNDRA, "Gd", "Hhd", "Ms", "^Vha"),
    OVERLAY("forest", grounds[GROUND_TUNDRA].forest, "^Fpa", "Forest"),
    RELIEFS(snow, GROUND_SNOW, "Aa", "Ha", "Ms", "^Vha"),

    SECTION("codes", "The other terrain codes"),
    CODE("deep-ocean", deep_ocean, "Wog", "Deep ocean"),
    CODE("ocean", grounds[GROUND_OCEAN].reliefs[RELIEF_FLAT], "Wo", "Ocean"),
    CODE("coast", grounds[GROUND_COAST].reliefs[RELIEF_FLAT], "Ww", "Coast"),
    CODE("lake", grounds[GROUND_LAKE].reliefs[RELIEF_FLAT], "Ww", "A lake"),
    CODE("river", grounds[GROUND_RIVER].reliefs[RELIEF_FLAT], "Ww", "A river"),
    CODE("beach", grounds[GROUND_BEACH].reliefs[RELIEF_FLAT], "Ds", "A beach"),
    CODE("snow-peak", snow_peak, "Ms", "A snow peak"),
    CODE("ice", features[FEATURE_ICE], "Ai", "Ice"),
    CODE("reef", features[FEATURE_REEF], "Wwr", "A reef"),
    CODE("marsh", features[FEATURE_MARSH], "Ss", "Marsh"),
    CODE("fissure", features[FEATURE_FISSURE], "Qlf", "A fissure"),
    CODE("keep", keep, "Kh", "A player's start"),
    CODE("castle", features[FEATURE_CASTLE], "Ch", "The ring around it"),
    CODE("road", features[FEATURE_ROAD], "Rr", "A road between castles"),
    CODE("lane", features[FEATURE_LANE], "Re", "A lane to a village"),
    CODE("ford", features[FEATURE_FORD], "Wwf", "A ford"),
    OVERLAY("bridge-n-s", bridges[HEX_N], "^Bw|", "A bridge from north to south"),
    OVERLAY("bridge-ne-sw", bridges[HEX_NE], "^Bw/", "From north-east to south-west"),
    OVERLAY("bridge-se-nw", bridges[HEX_SE], "^Bw\\", "From south-east to north-west"),
    OVERLAY("rock", features[FEATURE_ROCK], "^Dr", "Bare rock"),
    OVERLAY("rainforest", features[FEATURE_RAINFOREST], "^Ftr", "Rainforest"),
    OVERLAY("oasis", features[FEATURE_OASIS], "^Do", "An oasis"),
    OVERLAY("floodplain", features[FEATURE_FLOODPLAIN], "^Gvs", "A floodplain"),
    {0},
};
/* clang-format on */
