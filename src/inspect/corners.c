#include "inspect/corners.h"

#include "inspect/rule_shape.h"

const char *corner_name(enum corner corner)
{
    static const char *const names[CORNER_COUNT] = {"tr", "r", "br", "bl", "l", "tl"};
    return names[corner];
}

enum corner corner_parse(struct slice word)
{
    enum corner corner = CORNER_TR;
    while (corner < CORNER_COUNT && !slice_is(word, corner_name(corner)))
        corner++;
    return corner;
}

/* Finds the tiles round one corner of the hex of `found->tiles[0]`. */
static bool meet_at_corner(const struct rule_tile *const *tiles, struct corner_tiles *found)
{
    struct hex origin = hex_unshift((struct hex){0, 0}, found->tiles[0]->offset);
    unsigned met = 0;
    for (unsigned number = 1; number < CORNER_HEXES; number++) {
        struct hex wanted = corner_hex((struct hex){0, 0}, found->corner, number);
        for (size_t i = 0; i < CORNER_HEXES; i++) {
            if (hex_equals(hex_shift(origin, tiles[i]->offset), wanted)) {
                found->tiles[number] = tiles[i];
                met++;
                break;
            }
        }
    }
    return met == CORNER_HEXES - 1;
}

bool rule_corner_tiles(const struct ruleset *set, uint32_t rule, struct corner_tiles *found)
{
    const struct rule_tile *tiles[CORNER_HEXES];
    size_t count = 0;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles) {
        if (!tile_has_conditions(set, tile))
            continue;
        if (count == CORNER_HEXES)
            return false;
        tiles[count++] = tile;
    }
    for (size_t i = 0; count == CORNER_HEXES && i < CORNER_HEXES; i++) {
        for (enum corner corner = CORNER_TR; corner <= CORNER_R; corner++) {
            *found = (struct corner_tiles){{tiles[i]}, corner};
            if (meet_at_corner(tiles, found))
                return true;
        }
    }
    return false;
}

enum corner corner_of_claim(const struct ruleset *set, const struct rule_tile *tile, uint32_t flag)
{
    struct corner_tiles found;
    if (rule_corner_tiles(set, tile->rule, &found))
        for (unsigned i = 0; i < CORNER_HEXES; i++)
            if (found.tiles[i] == tile &&
                !found.tiles[(i + 1) % CORNER_HEXES]->flags[FLAG_SET].count &&
                !found.tiles[(i + 2) % CORNER_HEXES]->flags[FLAG_SET].count)
                return corner_seen_from(found.corner, i);
    const char *dash = strrchr(ruleset_flag_name(set, flag), '-');
    return dash ? corner_parse(slice_of(dash + 1)) : CORNER_COUNT;
}
