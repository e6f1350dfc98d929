/* Each side has a shuffled list of hexes that it is sure to reach first. It holds the nearest ones,
 * and few more than the poorest side has, so that all walk about as far. In each round, every side
 * founds one village. Its first ones lie near its keep. For the rest it goes through its list, and
 * takes a hex that is far enough from all villages and keeps. At the end of the list it starts
 * again with a smaller gap, which spreads the villages evenly. A round counts only if all sides
 * finish it. */
#include "generate/fair/villages.h"

#include "base/numbers.h"
#include "generate/scale.h"

enum {
    NO_PLACE = -1,
    HOME_VILLAGES = 2,
    HOME_STEPS = 4, /* nearly every unit goes this far in its first turn */
    HOME_GAP = 3,
    WIDEST_GAP = 10,
    LEAST_GAP = 2, /* so that two villages never touch */
};

struct estate {
    struct site_list places;
    int next, gap;
};

struct founding {
    struct feature_map *world;
    const struct race *race;
    uint8_t *gaps; /* from each hex to the nearest village or keep, up to WIDEST_GAP */
    int *places;   /* `most_places` for each side */
    int most_places;
    struct estate estates[MOST_PLAYERS + 1];
};

/* The side for which the hex could take a village, or NO_SIDE. */
static int claimant(const struct race *race, int index)
{
    const struct site *site = &race->world->sites[index];
    bool suits = site_is_land(site) && site->ground != GROUND_BEACH &&
                 race->walking[index].first.steps >= LEAST_GAP;
    return suits ? race_sure_winner(race, index) : NO_SIDE;
}

int villages_least_room(const struct race *race)
{
    int counts[MOST_PLAYERS + 1] = {0};
    for (int i = 0; i < race->reached.count; i++)
        counts[claimant(race, race->reached.indexes[i])]++;
    int least = INT32_MAX;
    for (int side = 1; side <= race->world->options.players; side++)
        least = int_min(least, counts[side]);
    return least;
}

static void add_at_random(struct site_list *list, int index, struct dice *dice)
{
    int slot = dice_below(dice, list->count + 1);
    list->indexes[list->count++] = list->indexes[slot];
    list->indexes[slot] = index;
}

static void list_places(struct founding *founding)
{
    const struct feature_map *world = founding->world;
    int most_places = founding->most_places;
    int first_gap = int_min(square_root(world->settings.fair.hexes_per_village) + 1, WIDEST_GAP);
    for (int side = 1; side <= world->options.players; side++)
        founding->estates[side] =
            (struct estate){{founding->places + (side - 1) * most_places, 0}, 0, first_gap};
    struct dice dice = dice_for(world->options.seed, STREAM_TOWNS);
    struct site_list reached = founding->race->reached;
    for (int i = 0; i < reached.count; i++) {
        int side = claimant(founding->race, reached.indexes[i]);
        if (side != NO_SIDE && founding->estates[side].places.count < most_places)
            add_at_random(&founding->estates[side].places, reached.indexes[i], &dice);
    }
}

static void narrow_gaps(struct founding *founding, int index)
{
    const struct feature_map *world = founding->world;
    struct hex centre = site_hex(world, index);
    struct rect near = rect_intersect((struct rect){centre.x - WIDEST_GAP, centre.y - WIDEST_GAP,
                                                    2 * WIDEST_GAP + 1, 2 * WIDEST_GAP + 1},
                                      (struct rect){0, 0, world->width, world->height});
    for (int y = near.y; y < near.y + near.height; y++) {
        for (int x = near.x; x < near.x + near.width; x++) {
            uint8_t *gap = &founding->gaps[y * world->width + x];
            *gap = (uint8_t)int_min(*gap, hex_distance(centre, (struct hex){x, y}));
        }
    }
}

static int find_home_place(const struct founding *founding, const struct estate *estate)
{
    for (int i = 0; i < estate->places.count; i++) {
        int index = estate->places.indexes[i];
        if (founding->race->walking[index].first.steps <= HOME_STEPS &&
            founding->gaps[index] >= HOME_GAP)
            return index;
    }
    return NO_PLACE;
}

static int find_lonely_place(const struct founding *founding, struct estate *estate)
{
    for (; estate->gap >= LEAST_GAP; estate->gap--, estate->next = 0) {
        while (estate->next < estate->places.count) {
            int index = estate->places.indexes[estate->next++];
            if (founding->gaps[index] >= estate->gap)
                return index;
        }
    }
    return NO_PLACE;
}

static bool found_one_each(struct founding *founding, bool near_home)
{
    int players = founding->world->options.players;
    int chosen[MOST_PLAYERS];
    for (int i = 0; i < players; i++) {
        struct estate *estate = &founding->estates[i + 1];
        chosen[i] = near_home ? find_home_place(founding, estate) : NO_PLACE;
        if (chosen[i] == NO_PLACE)
            chosen[i] = find_lonely_place(founding, estate);
        if (chosen[i] == NO_PLACE)
            return false;
        narrow_gaps(founding, chosen[i]);
    }
    for (int i = 0; i < players; i++)
        founding->world->sites[chosen[i]].feature = FEATURE_TOWN;
    return true;
}

static int found_up_to(struct founding *founding, const struct keeps *keeps, int wanted)
{
    memset(founding->gaps, WIDEST_GAP, (size_t)site_count(founding->world));
    for (int i = 0; i < founding->world->options.players; i++)
        narrow_gaps(founding, keeps->index[i]);
    int rounds = 0;
    while (rounds < wanted && found_one_each(founding, rounds < HOME_VILLAGES))
        rounds++;
    return rounds;
}

bool villages_found(struct feature_map *world, const struct race *race, const struct keeps *keeps,
                    int *each)
{
    int most_places = int_max(1, villages_least_room(race) * 5 / 4);
    struct founding founding = {
        world, race, .gaps = malloc((size_t)site_count(world)), .most_places = most_places,
        .places =
            calloc((size_t)most_places, (size_t)world->options.players * sizeof *founding.places)};
    bool has_memory = founding.gaps && founding.places;
    if (has_memory) {
        list_places(&founding);
        *each = found_up_to(&founding, keeps, *each);
    }
    free(founding.gaps);
    free(founding.places);
    return has_memory;
}
