/* Fords and passes first join the large regions into a homeland. Several sets of keeps are then
 * tried in it, and the best is the one whose poorest side has the most room, with keeps far apart.
 * Every side gets the same number of villages, and roads join them. The shares are counted last, on
 * the map as it will be played. */
#include "generate/fair/fair.h"

#include "base/numbers.h"
#include "generate/fair/crossings.h"
#include "generate/fair/roads.h"
#include "generate/fair/villages.h"
#include "generate/scale.h"
#include "generate/steps/steps.h"

enum {
    HOMELAND_PPM = 80 * PERCENT_PPM,
    NATIVE_TRIES = 24,
    LEAST_TRIES = 3,
    PERSISTENCE = 8, /* multiplies the tries, while the poorest side is cramped */
    HEXES_FOR_A_VILLAGE =
        7,            /* with less room than this for each of its villages, a side is cramped */
    FIRST_SAMPLE = 4, /* the places for each player that the first try chooses from */
    MOST_SAMPLE = MOST_PLAYERS * (FIRST_SAMPLE + NATIVE_TRIES * PERSISTENCE),
};

/* Until the homeland has most of the land, ever wider straits are forded. */
static bool join_homeland(struct feature_map *world, struct regions *regions,
                          struct homeland *homeland)
{
    const struct fair_settings *settings = &world->settings.fair;
    int enough_hexes = share_of(count_passable_land(world), HOMELAND_PPM);
    crossings_ford_rivers(world);
    for (int strait_hexes = scale_up(world, settings->strait_hexes, 2);; strait_hexes *= 2) {
        if (!crossings_join_regions(world, regions, strait_hexes))
            return false;
        *homeland = castles_find_homeland(regions);
        if (homeland->hexes >= enough_hexes || !strait_hexes ||
            strait_hexes > world->width + world->height)
            return true;
    }
}

/* A small sample gives keeps that differ from try to try, and a large one gives the farthest. */
static bool choose_keeps(struct race *race, struct site_list places, struct keeps *best)
{
    const struct feature_map *world = race->world;
    struct dice dice = dice_for(world->options.seed, STREAM_PLAYERS);
    /* A larger map can afford fewer tries, and needs fewer. */
    int tries =
        int_max(LEAST_TRIES, NATIVE_TRIES * NATIVE_TRIES / scale_up(world, NATIVE_TRIES, 2));
    int enough_room = world->settings.fair.least_villages * HEXES_FOR_A_VILLAGE;
    int best_room = 0;
    int64_t best_merit = 0;
    for (int i = 0; i < (best_room >= enough_room ? tries : tries * PERSISTENCE); i++) {
        int memory[MOST_SAMPLE];
        struct site_list sample = castles_sample_places(
            places, world->options.players * (FIRST_SAMPLE + i), memory, &dice);
        struct keeps keeps = {0};
        if (!castles_spread(world, sample, &dice, &keeps))
            continue;
        race_run(race, &keeps);
        int room = villages_least_room(race);
        int64_t merit = (int64_t)room * keeps.least_distance;
        if (merit > best_merit) {
            best_merit = merit;
            best_room = room;
            *best = keeps;
        }
    }
    return best_merit > 0;
}

static void count_shares(struct feature_map *world, const struct race *race)
{
    for (int i = 0; i < site_count(world); i++) {
        int side = race_winner(race, i);
        if (side == NO_SIDE || !site_is_land(&world->sites[i]))
            continue;
        struct side_share *share = &world->shares[side - 1];
        share->land++;
        if (world->sites[i].feature == FEATURE_TOWN) {
            int steps = race->walking[i].first.steps;
            share->nearest_steps = share->villages++ ? int_min(share->nearest_steps, steps) : steps;
            share->total_steps += steps;
        }
    }
}

static bool report_no_room(const struct feature_map *world, const struct reporter *reporter)
{
    const struct world_options *options = &world->options;
    int villages = world->settings.fair.least_villages;
    return report_error(reporter, NULL, CODE_NO_ROOM,
                        "the land on this %d x %d map has no room for a fair game of %d player%s, "
                        "each with a castle and %d village%s; try a larger size, fewer players or "
                        "another seed, or lower the setting fair/least-villages",
                        options->width, options->height, options->players,
                        PLURAL_S(options->players), villages, PLURAL_S(villages));
}

static bool settle(struct feature_map *world, struct race *race, struct homeland homeland,
                   const struct reporter *reporter)
{
    const struct fair_settings *settings = &world->settings.fair;
    struct keeps keeps = {0};
    if (!choose_keeps(race, homeland.places, &keeps))
        return report_no_room(world, reporter);
    castles_build(world, &keeps);
    race_run(race, &keeps);
    int hexes_per_round = settings->hexes_per_village * world->options.players;
    int each =
        int_max(settings->least_villages, (homeland.hexes + hexes_per_round / 2) / hexes_per_round);
    if (!villages_found(world, race, &keeps, &each))
        return report_no_memory(reporter);
    if (each < settings->least_villages)
        return report_no_room(world, reporter);
    if (!roads_lay(world))
        return report_no_memory(reporter);
    race_run(race, &keeps);
    count_shares(world, race);
    return true;
}

/* A hex that was built on is no longer part of a floodplain. */
static void prune_floodplains(struct feature_map *world)
{
    river_hex_array *plains = &world->floodplains;
    size_t kept = 0;
    for (size_t i = 0; i < plains->count; i++)
        if (world->sites[plains->items[i].index].feature == FEATURE_FLOODPLAIN)
            plains->items[kept++] = plains->items[i];
    plains->count = kept;
}

bool fair_settle(struct feature_map *world, const struct reporter *reporter)
{
    struct regions regions;
    struct homeland homeland;
    struct race race = {0};
    bool settled = regions_init(&regions, world) && join_homeland(world, &regions, &homeland) &&
                           race_init(&race, world)
                       ? settle(world, &race, homeland, reporter)
                       : report_no_memory(reporter);
    regions_release(&regions);
    race_release(&race);
    prune_floodplains(world);
    return settled;
}
