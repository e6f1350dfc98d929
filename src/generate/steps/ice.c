/* Polar ice starts on the top and bottom rows, and grows in layers: each pass may freeze the open
 * sea beside it. A later layer melts at a lower climate level. Each grows until all the ice has the
 * sum of the layers' shares so far, so that one layer makes up for another's error. */
#include "base/numbers.h"
#include "generate/noise.h"
#include "generate/scale.h"
#include "generate/steps/steps.h"

enum { POLES = 2, LEAST_PACE_PPM = 15 * PERCENT_PPM, USUAL_PACE_PPM = 45 * PERCENT_PPM };

struct freezing {
    struct feature_map *world;
    struct dice dice;
    int frozen;
    ARRAY(int) candidates; /* the open sea beside ice */
    ARRAY(int) chosen;
    bool *was_listed;
    struct noise_row pace[POLES];
};

static int polar_row(const struct feature_map *world, int pole)
{
    return pole * (world->height - 1);
}

static bool is_cold(const struct feature_map *world, int pole)
{
    return row_latitude(world, polar_row(world, pole)) >= world->settings.ice.least_latitude;
}

static bool freeze_chosen(struct freezing *freezing, int melts)
{
    struct site *sites = freezing->world->sites;
    for (size_t i = 0; i < freezing->chosen.count; i++) {
        int index = freezing->chosen.items[i];
        sites[index].feature = FEATURE_ICE;
        sites[index].melts = (uint8_t)melts;
        freezing->was_listed[index] = true;
        freezing->frozen++;
    }
    for (size_t i = 0; i < freezing->chosen.count; i++) {
        FOR_EACH_NEIGHBOR (index, freezing->world, freezing->chosen.items[i]) {
            if (freezing->was_listed[index] || !site_is_sea(&sites[index]))
                continue;
            freezing->was_listed[index] = true;
            if (!ARRAY_PUSH(&freezing->candidates, index))
                return false;
        }
    }
    return true;
}

static bool freeze_edges(struct freezing *freezing, int target)
{
    const struct feature_map *world = freezing->world;
    for (int pole = 0; pole < POLES; pole++) {
        for (int x = 0; is_cold(world, pole) && x < world->width; x++) {
            int index = polar_row(world, pole) * world->width + x;
            if (site_is_sea(&world->sites[index]) && !touches_land(world, index) &&
                !ARRAY_PUSH(&freezing->chosen, index))
                return false;
        }
    }
    size_t offered = freezing->chosen.count;
    struct lottery lottery = {target, (int)offered};
    freezing->chosen.count = 0;
    for (size_t i = 0; i < offered; i++)
        if (lottery_wins(&lottery, &freezing->dice))
            freezing->chosen.items[freezing->chosen.count++] = freezing->chosen.items[i];
    return freeze_chosen(freezing, MELTS_NEVER);
}

/* The chance while a layer is more than one pass short of its target. It varies along the front,
 * which would otherwise advance in a straight line. */
static int pace_ppm(const struct freezing *freezing, int index)
{
    struct hex hex = site_hex(freezing->world, index);
    int noise = freezing->pace[hex.y >= freezing->world->height / 2].at[hex.x];
    return int_max(LEAST_PACE_PPM, USUAL_PACE_PPM + noise * (WHOLE_PPM / NOISE_ONE));
}

static bool choose_candidates(struct freezing *freezing, int target)
{
    const struct feature_map *world = freezing->world;
    size_t count = freezing->candidates.count;
    freezing->candidates.count = freezing->chosen.count = 0;
    for (size_t i = 0; i < count; i++) {
        int index = freezing->candidates.items[i];
        int chance_ppm = (size_t)target > count ? pace_ppm(freezing, index)
                                                : (int)((size_t)target * WHOLE_PPM / count);
        chance_ppm +=
            world->settings.ice.neighbor_ppm * count_neighbors_with(world, index, FEATURE_ICE);
        if (touches_land(world, index))
            chance_ppm = share_of(chance_ppm, world->settings.ice.beside_land_ppm);
        if (!dice_chance(&freezing->dice, chance_ppm))
            freezing->candidates.items[freezing->candidates.count++] = index;
        else if (!ARRAY_PUSH(&freezing->chosen, index))
            return false;
    }
    return true;
}

/* One pass adds a row at most, so a tall map needs several for a layer. */
static bool grow_layer(struct freezing *freezing, int total, int melts)
{
    bool again = true;
    while (again && freezing->frozen < total) {
        int target = total - freezing->frozen;
        again = (size_t)target > freezing->candidates.count;
        if (!choose_candidates(freezing, target) || !freeze_chosen(freezing, melts))
            return false;
        again = again && freezing->chosen.count;
    }
    return true;
}

bool ice_freeze(struct feature_map *world)
{
    struct freezing freezing = {.world = world,
                                .dice = dice_for(world->options.seed, STREAM_ICE),
                                .was_listed = calloc((size_t)site_count(world), sizeof(bool))};
    struct noise pace = {STREAM_ICE_FRONT, world_side_units(world) / 5, 6, 60};
    int cold_poles = 0;
    for (int pole = 0; pole < POLES; pole++) {
        noise_fill_row(world, pace, polar_row(world, pole), &freezing.pace[pole]);
        cold_poles += is_cold(world, pole);
    }
    struct tally *tally = &world->tallies[FEATURE_ICE];
    tally->among = site_count(world);
    tally->quota_ppm = world->settings.ice.share_ppm * cold_poles / POLES;
    int all_ice = share_of(tally->among, tally->quota_ppm);
    int so_far_ppm = world->settings.ice.layer_ppm[0];
    bool going = freezing.was_listed && freeze_edges(&freezing, share_of(all_ice, so_far_ppm));
    for (int layer = 1; going && layer < ICE_LAYERS; layer++) {
        so_far_ppm += world->settings.ice.layer_ppm[layer];
        going = grow_layer(&freezing, share_of(all_ice, so_far_ppm), MELTS_NEVER - layer);
    }
    free(freezing.was_listed);
    free(freezing.candidates.items);
    free(freezing.chosen.items);
    return going;
}

void ice_melt(struct feature_map *world)
{
    int level = world->options.climate_level;
    for (int i = 0; level && i < site_count(world); i++) {
        struct site *site = &world->sites[i];
        if (site->feature == FEATURE_ICE && site->melts <= level) {
            site->feature = FEATURE_NONE;
            site->melts = 0;
        }
    }
    int left_ppm = 0;
    for (int layer = 0; layer < ICE_LAYERS - level; layer++)
        left_ppm += world->settings.ice.layer_ppm[layer];
    struct tally *tally = &world->tallies[FEATURE_ICE];
    tally->quota_ppm = share_of(tally->quota_ppm, left_ppm);
}
