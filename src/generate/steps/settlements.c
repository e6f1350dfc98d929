/* Towns stand at random. The players' castles all stand in one region that can be crossed on foot,
 * the one with the best places. Each keep in turn moves to the place farthest from the others, for
 * a few rounds. The ways between the keeps are marked, so that no fissure cuts them. */
#include "base/numbers.h"
#include "generate/random.h"
#include "generate/scale.h"
#include "generate/steps/steps.h"

enum {
    UNREACHED = -1,
    LEAST_KEEP_DISTANCE = 4, /* so that two castles never touch */
    SETTLING_ROUNDS = 3,
    MOST_KEEP_PLACES = 20000, /* a sample of this many does for a large map */
};

static bool suits_town(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    struct interval height = world->settings.towns.height;
    return site->height >= height.least && site->height <= height.most &&
           site_is_passable_land(site) && site->ground != GROUND_BEACH &&
           !site_is_border(world, index);
}

void towns_found(struct feature_map *world)
{
    struct dice dice = dice_for(world->options.seed, STREAM_TOWNS);
    struct lottery lottery = {scale_up(world, world->settings.towns.count, 4), 0};
    for (int i = 0; i < site_count(world); i++)
        lottery.left += suits_town(world, i);
    for (int i = 0; lottery.wanted && i < site_count(world); i++)
        if (suits_town(world, i) && lottery_wins(&lottery, &dice))
            world->sites[i].feature = FEATURE_TOWN;
}

struct settling {
    struct feature_map *world;
    int *came_from; /* a tree over each region that can be crossed on foot; its root names itself */
    int *reached;   /* the hexes of each region, together */
    int *places;    /* within `reached`: where a keep could stand */
    int place_count;
    int keeps[MOST_PLAYERS];
};

static bool is_walkable(const struct feature_map *world, int index)
{
    return site_is_passable_land(&world->sites[index]) && !site_is_border(world, index);
}

static bool suits_keep(const struct feature_map *world, int index)
{
    FOR_EACH_NEIGHBOR (next, world, index)
        if (!is_walkable(world, next) || world->sites[next].feature)
            return false;
    return !world->sites[index].feature;
}

static int appeal(const struct feature_map *world, int index)
{
    enum ground ground = world->sites[index].ground;
    if (ground == GROUND_GRASSLAND || ground == GROUND_PLAINS)
        return 6;
    return ground == GROUND_SNOW ? 2 : 4;
}

/* Lists the region of `root` in `queue`, and gives its size. */
static int explore_region(struct settling *settling, int root, int *queue)
{
    int count = 0;
    queue[count++] = settling->came_from[root] = root;
    for (int next = 0; next < count; next++) {
        FOR_EACH_NEIGHBOR (index, settling->world, queue[next]) {
            if (settling->came_from[index] == UNREACHED && is_walkable(settling->world, index)) {
                settling->came_from[index] = queue[next];
                queue[count++] = index;
            }
        }
    }
    return count;
}

/* Takes the region with the most and the best places. */
static void find_places(struct settling *settling)
{
    const struct feature_map *world = settling->world;
    for (int i = 0; i < site_count(world); i++)
        settling->came_from[i] = UNREACHED;
    int *region = settling->reached;
    int best_worth = 0;
    for (int root = 0; root < site_count(world); root++) {
        if (settling->came_from[root] != UNREACHED || !is_walkable(world, root))
            continue;
        int size = explore_region(settling, root, region);
        int count = 0;
        int worth = 0;
        for (int i = 0; i < size; i++) {
            if (suits_keep(world, region[i])) {
                worth += appeal(world, region[i]);
                region[count++] = region[i];
            }
        }
        if (worth > best_worth) {
            best_worth = worth;
            settling->places = region;
            settling->place_count = count;
        }
        region += size;
    }
}

static int distance_to_rivals(const struct settling *settling, int index, int player, int settled)
{
    const struct feature_map *world = settling->world;
    int nearest = 2 * (world->width + world->height);
    for (int i = 0; i < settled; i++)
        if (i != player)
            nearest = int_min(
                nearest, hex_distance(site_hex(world, index), site_hex(world, settling->keeps[i])));
    return nearest;
}

/* Moves a keep as far from the others as it can go; distance counts for less on barren ground. */
static void move_away(struct settling *settling, int player, int settled)
{
    int best = -1;
    for (int i = 0; i < settling->place_count; i++) {
        int index = settling->places[i];
        int distance = distance_to_rivals(settling, index, player, settled);
        int merit =
            distance * (distance < LEAST_KEEP_DISTANCE ? 1 : appeal(settling->world, index));
        if (merit > best) {
            best = merit;
            settling->keeps[player] = index;
        }
    }
}

static bool spread_keeps(struct settling *settling)
{
    int players = settling->world->options.players;
    struct dice dice = dice_for(settling->world->options.seed, STREAM_PLAYERS);
    struct lottery lottery = {MOST_KEEP_PLACES, settling->place_count};
    int sampled = 0;
    for (int i = 0; i < settling->place_count; i++)
        if (lottery_wins(&lottery, &dice))
            settling->places[sampled++] = settling->places[i];
    settling->place_count = sampled;
    if (!sampled)
        return false;
    settling->keeps[0] = settling->places[dice_below(&dice, sampled)];
    for (int player = 1; player < players; player++)
        move_away(settling, player, player);
    for (int turn = 0; players > 1 && turn < SETTLING_ROUNDS * players; turn++)
        move_away(settling, turn % players, players);
    for (int player = 0; player < players; player++)
        if (distance_to_rivals(settling, settling->keeps[player], player, players) <
            LEAST_KEEP_DISTANCE)
            return false;
    return true;
}

static void build_castle(struct settling *settling, int player, bool *on_route)
{
    struct site *sites = settling->world->sites;
    int keep = settling->keeps[player];
    FOR_EACH_NEIGHBOR (next, settling->world, keep)
        sites[next].feature = FEATURE_CASTLE;
    sites[keep].feature = FEATURE_CASTLE;
    sites[keep].player = (uint8_t)(player + 1);
    for (int index = keep; !on_route[index]; index = settling->came_from[index])
        on_route[index] = true;
}

static bool settle(struct settling *settling, bool *on_route, const struct reporter *reporter)
{
    const struct world_options *options = &settling->world->options;
    find_places(settling);
    if (!spread_keeps(settling))
        return report_error(reporter, NULL, CODE_NO_ROOM,
                            "no stretch of land on this %d x %d map has room for %d castle%s; try "
                            "a larger size, fewer players or another seed",
                            options->width, options->height, options->players,
                            options->players == 1 ? "" : "s");
    for (int player = 0; player < options->players; player++)
        build_castle(settling, player, on_route);
    return true;
}

bool players_settle(struct feature_map *world, bool *on_route, const struct reporter *reporter)
{
    if (!world->options.players)
        return true;
    int *came_from = calloc((size_t)site_count(world), sizeof *came_from);
    int *reached = calloc((size_t)site_count(world), sizeof *reached);
    struct settling settling = {.world = world, .came_from = came_from, .reached = reached};
    bool settled =
        came_from && reached ? settle(&settling, on_route, reporter) : report_no_memory(reporter);
    free(came_from);
    free(reached);
    return settled;
}
