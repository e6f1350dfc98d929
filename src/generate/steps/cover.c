/* Scans the map from the bottom row up, once for reefs, marsh and forests, and once for oases. A
 * hex can get a feature only while that feature's share of the hexes so far is under its quota. The
 * chance depends on how many neighbours have it already, which makes clumps. */
#include "base/numbers.h"
#include "generate/random.h"
#include "generate/scale.h"
#include "generate/steps/steps.h"

struct cover {
    enum feature feature;
    const struct cover_settings *settings;
    struct dice dice;
    struct tally *tally;
};

struct scan {
    struct feature_map *world;
    struct cover reef, marsh, rainforest, forest;
    int latitude, reef_penalty_ppm; /* of the current row */
};

/* Random rainfall is one draw, which moves all quotas together. */
static int quota_ppm(const struct feature_map *world, const struct quota_settings *quota)
{
    if (world->options.rainfall != RAINFALL_RANDOM)
        return quota->fixed_ppm[world->options.rainfall];
    struct dice dice = dice_for(world->options.seed, STREAM_RAINFALL);
    int wetness_ppm = dice_between(&dice, 0, 100) * PERCENT_PPM;
    return quota->random_ppm.least +
           share_of(quota->random_ppm.most - quota->random_ppm.least, wetness_ppm);
}

static bool is_under_quota(const struct tally *tally)
{
    return (int64_t)tally->count * WHOLE_PPM < (int64_t)tally->among * tally->quota_ppm;
}

static struct cover cover_begin(struct feature_map *world, enum feature feature,
                                const struct cover_settings *settings, enum stream stream)
{
    world->tallies[feature].quota_ppm = quota_ppm(world, &settings->quota);
    return (struct cover){feature, settings, dice_for(world->options.seed, stream),
                          &world->tallies[feature]};
}

static bool try_cover(struct scan *scan, struct cover *cover, int index, int penalty_ppm)
{
    if (scan->latitude > cover->settings->most_latitude || !is_under_quota(cover->tally))
        return false;
    int alike = count_neighbors_with(scan->world, index, cover->feature);
    int chance_ppm = cover->settings->chance_ppm[int_min(alike, NEIGHBOR_COUNTS - 1)];
    if (!dice_chance(&cover->dice, chance_ppm - penalty_ppm))
        return false;
    scan->world->sites[index].feature = (uint8_t)cover->feature;
    cover->tally->count++;
    return true;
}

static void scan_coast(struct scan *scan, int index)
{
    if (scan->latitude > scan->reef.settings->most_latitude || touches_bank(scan->world, index))
        return;
    scan->reef.tally->among++;
    try_cover(scan, &scan->reef, index, scan->reef_penalty_ppm);
}

static void scan_land(struct scan *scan, int index)
{
    struct site *site = &scan->world->sites[index];
    scan->marsh.tally->among++;
    scan->forest.tally->among++;
    if (site->ground == GROUND_GRASSLAND && site->relief == RELIEF_FLAT &&
        try_cover(scan, &scan->marsh, index, 0))
        return;
    bool is_green = site->ground == GROUND_GRASSLAND || site->ground == GROUND_PLAINS;
    if (is_green && scan->latitude <= scan->rainforest.settings->most_latitude) {
        scan->rainforest.tally->among++;
        if (try_cover(scan, &scan->rainforest, index, 0)) {
            site->ground = GROUND_PLAINS;
            return;
        }
    }
    if (is_green || site->ground == GROUND_TUNDRA)
        try_cover(scan, &scan->forest, index, 0);
}

/* Reefs get rarer with each row from the equator. The count comes from the latitude, since the
 * equator may lie off the map. */
static int reef_penalty_ppm(const struct feature_map *world, int y)
{
    int pole_to_pole_rows = int_min(world->height, world->settings.reef_cooling.most_rows) - 1;
    int64_t penalty = (int64_t)world->settings.reef_cooling.row_ppm * pole_to_pole_rows *
                      row_centidegrees(world, y) / 18000;
    return penalty < WHOLE_PPM ? (int)penalty : WHOLE_PPM;
}

static bool suits_oasis(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    return site->ground == GROUND_DESERT && site->relief == RELIEF_FLAT &&
           site->feature == FEATURE_NONE &&
           count_neighbors_with(world, index, FEATURE_NONE) == neighbors_of(world, index).count &&
           !touches_bank(world, index);
}

static void scan_for_oases(struct feature_map *world)
{
    struct dice dice = dice_for(world->options.seed, STREAM_OASES);
    struct tally *tally = &world->tallies[FEATURE_OASIS];
    tally->among = count_passable_land(world);
    tally->quota_ppm = quota_ppm(world, &world->settings.oases.quota);
    for (int y = world->height - 1; y >= 0; y--) {
        for (int i = y * world->width; i < (y + 1) * world->width && is_under_quota(tally); i++) {
            if (suits_oasis(world, i) && dice_chance(&dice, world->settings.oases.chance_ppm)) {
                world->sites[i].feature = FEATURE_OASIS;
                tally->count++;
            }
        }
    }
}

void cover_scan(struct feature_map *world)
{
    const struct generator_settings *settings = &world->settings;
    struct scan scan = {
        .world = world,
        .reef = cover_begin(world, FEATURE_REEF, &settings->reef, STREAM_REEF),
        .marsh = cover_begin(world, FEATURE_MARSH, &settings->marsh, STREAM_MARSH),
        .rainforest =
            cover_begin(world, FEATURE_RAINFOREST, &settings->rainforest, STREAM_RAINFOREST),
        .forest = cover_begin(world, FEATURE_FOREST, &settings->forest, STREAM_FOREST)};
    for (int y = world->height - 1; y >= 0; y--) {
        scan.latitude = row_latitude(world, y);
        scan.reef_penalty_ppm = reef_penalty_ppm(world, y);
        for (int i = y * world->width; i < (y + 1) * world->width; i++) {
            const struct site *site = &world->sites[i];
            if (site->feature != FEATURE_NONE)
                continue;
            if (site->ground == GROUND_COAST)
                scan_coast(&scan, i);
            else if (site_is_passable_land(site))
                scan_land(&scan, i);
        }
    }
    scan_for_oases(world);
}
