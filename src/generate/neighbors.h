/* What a hex of a feature map touches. */
#ifndef TERRAC_GENERATE_NEIGHBORS_H
#define TERRAC_GENERATE_NEIGHBORS_H

#include "generate/feature_map.h"

/* Clockwise from north. A hex of the border has fewer than six. */
struct neighbors {
    int count;
    int index[HEX_DIR_COUNT];
};

struct neighbors neighbors_of(const struct feature_map *world, int index);

/* Declares `next`, and gives it the index of each neighbour in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `next` is declared here. */
#define FOR_EACH_NEIGHBOR(next, world, of)                                                         \
    for (struct neighbors around = neighbors_of(world, of); around.count; around.count = 0)        \
        for (int side = 0, next; side < around.count && (next = around.index[side], true); side++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool site_is_border(const struct feature_map *world, int index)
{
    struct hex hex = site_hex(world, index);
    return hex.x == 0 || hex.y == 0 || hex.x == world->width - 1 || hex.y == world->height - 1;
}

/* Land other than mountains and fissures, or a ford or a bridge, inside the border. */
static inline bool is_walkable(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    bool has_footing = site_is_passable_land(site)
                           ? site->feature != FEATURE_FISSURE
                           : site->feature == FEATURE_FORD || site->feature == FEATURE_BRIDGE;
    return has_footing && !site_is_border(world, index);
}

bool touches_sea(const struct feature_map *world, int index);
bool touches_land(const struct feature_map *world, int index);
/* A bank is land that touches a river. This is true of a bank too. */
bool touches_bank(const struct feature_map *world, int index);
int count_wet_neighbors(const struct feature_map *world, int index);
int count_neighbors_with(const struct feature_map *world, int index, enum feature feature);

#endif
