/* The players' castles all stand in one region that can be crossed on foot, the one with the best
 * places. Each keep in turn moves to the place farthest from the others, for a few rounds. */
#include "generate/steps/castles.h"

#include "base/numbers.h"
#include "generate/steps/steps.h"

enum {
    GREEN_APPEAL = 6,
    BARREN_APPEAL = 4,
    SNOW_APPEAL = 2,
    LEAST_KEEP_DISTANCE = 4, /* so that two castles never touch */
    SETTLING_ROUNDS = 3,
    MOST_KEEP_PLACES = 20000, /* a sample of this many does for a large map */
};

/* A fair world is settled last, when forests have grown, so its castles clear their ground. */
static bool suits_castle(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    if (world->options.fair)
        return site_is_land(site) && !site_is_border(world, index);
    return is_walkable(world, index) && site->feature == FEATURE_NONE;
}

static bool suits_keep(const struct feature_map *world, int index)
{
    FOR_EACH_NEIGHBOR (next, world, index)
        if (!suits_castle(world, next))
            return false;
    return suits_castle(world, index);
}

/* What a hex of distance from the rivals is worth here. */
static int appeal(const struct feature_map *world, int index)
{
    enum ground ground = world->sites[index].ground;
    if (ground == GROUND_GRASSLAND || ground == GROUND_PLAINS)
        return GREEN_APPEAL;
    return ground == GROUND_SNOW ? SNOW_APPEAL : BARREN_APPEAL;
}

struct homeland castles_find_homeland(struct regions *regions)
{
    struct homeland best = {0};
    int best_worth = 0;
    regions_rewind(regions);
    for (struct site_list region; regions_next(regions, &region);) {
        struct site_list places = {region.indexes, 0};
        int worth = 0;
        for (int i = 0; i < region.count; i++) {
            if (suits_keep(regions->world, region.indexes[i])) {
                worth += appeal(regions->world, region.indexes[i]);
                places.indexes[places.count++] = region.indexes[i];
            }
        }
        if (worth > best_worth) {
            best_worth = worth;
            best = (struct homeland){places, region.count};
        }
    }
    return best;
}

struct site_list castles_sample_places(struct site_list places, int most, int *sample,
                                       struct dice *dice)
{
    struct lottery lottery = {most, places.count};
    int count = 0;
    for (int i = 0; i < places.count; i++)
        if (lottery_wins(&lottery, dice))
            sample[count++] = places.indexes[i];
    return (struct site_list){sample, count};
}

struct spreading {
    const struct feature_map *world;
    struct site_list places;
    int *keeps;
    int settled; /* the players who have a keep so far */
};

static int distance_to_rivals(const struct spreading *spreading, int index, int player)
{
    const struct feature_map *world = spreading->world;
    struct hex hex = site_hex(world, index);
    int nearest = 2 * (world->width + world->height);
    for (int i = 0; i < spreading->settled; i++)
        if (i != player)
            nearest = int_min(nearest, hex_distance(hex, site_hex(world, spreading->keeps[i])));
    return nearest;
}

/* Moves a keep as far from the others as it can go; distance counts for less on barren ground. */
static void move_away(struct spreading *spreading, int player)
{
    int best = -1;
    for (int i = 0; i < spreading->places.count; i++) {
        int index = spreading->places.indexes[i];
        int distance = distance_to_rivals(spreading, index, player);
        int merit =
            distance * (distance < LEAST_KEEP_DISTANCE ? 1 : appeal(spreading->world, index));
        if (merit > best) {
            best = merit;
            spreading->keeps[player] = index;
        }
    }
}

bool castles_spread(const struct feature_map *world, struct site_list places, struct dice *dice,
                    struct keeps *keeps)
{
    if (!places.count)
        return false;
    int players = world->options.players;
    struct spreading spreading = {world, places, keeps->index, 1};
    keeps->index[0] = places.indexes[dice_below(dice, places.count)];
    for (; spreading.settled < players; spreading.settled++)
        move_away(&spreading, spreading.settled);
    for (int turn = 0; players > 1 && turn < SETTLING_ROUNDS * players; turn++)
        move_away(&spreading, turn % players);
    keeps->least_distance = INT32_MAX;
    for (int player = 0; player < players; player++)
        keeps->least_distance = int_min(
            keeps->least_distance, distance_to_rivals(&spreading, keeps->index[player], player));
    return keeps->least_distance >= LEAST_KEEP_DISTANCE;
}

static void fortify(struct site *site)
{
    site->feature = FEATURE_CASTLE;
    if (site->relief == RELIEF_MOUNTAIN)
        site->relief = RELIEF_HILLS;
}

void castles_build(struct feature_map *world, const struct keeps *keeps)
{
    for (int player = 0; player < world->options.players; player++) {
        int keep = keeps->index[player];
        FOR_EACH_NEIGHBOR (next, world, keep)
            fortify(&world->sites[next]);
        fortify(&world->sites[keep]);
        world->sites[keep].player = (uint8_t)(player + 1);
    }
}

static void mark_routes(const struct regions *regions, const struct keeps *keeps, bool *on_route)
{
    for (int player = 0; player < regions->world->options.players; player++)
        for (int index = keeps->index[player]; !on_route[index]; index = regions->came_from[index])
            on_route[index] = true;
}

static bool settle(struct feature_map *world, struct regions *regions, bool *on_route,
                   const struct reporter *reporter)
{
    const struct world_options *options = &world->options;
    struct dice dice = dice_for(options->seed, STREAM_PLAYERS);
    struct site_list places = castles_find_homeland(regions).places;
    places = castles_sample_places(places, MOST_KEEP_PLACES, places.indexes, &dice);
    struct keeps keeps = {0};
    if (!castles_spread(world, places, &dice, &keeps))
        return report_error(reporter, NULL, CODE_NO_ROOM,
                            "no stretch of land on this %d x %d map has room for %d castle%s; try "
                            "a larger size, fewer players or another seed",
                            options->width, options->height, options->players,
                            PLURAL_S(options->players));
    castles_build(world, &keeps);
    mark_routes(regions, &keeps, on_route);
    return true;
}

bool castles_settle(struct feature_map *world, bool *on_route, const struct reporter *reporter)
{
    if (!world->options.players)
        return true;
    struct regions regions;
    bool settled = regions_init(&regions, world) ? settle(world, &regions, on_route, reporter)
                                                 : report_no_memory(reporter);
    regions_release(&regions);
    return settled;
}
