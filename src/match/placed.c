/* A counting sort. One walk through the log counts the tiles on each hex, the counts are summed
 * into starts, and a second walk puts each tile in its place. */
#include "match/placed.h"

static bool draws(const struct rule_tile *tile)
{
    return tile->images.count && !tile->no_draw;
}

/* Adds one to a hex's entry in `next` for each tile on it. Unless `tiles` is NULL, it first stores
 * the tile at that index. */
static void place_rule(const struct match *match, size_t rule, uint32_t *next, uint32_t *tiles)
{
    const struct ruleset *set = match->set;
    const struct map *map = match->map;
    FOR_EACH_IN (application, match->applications, match->outcomes[rule].applications) {
        FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles) {
            if (!draws(tile))
                continue;
            struct hex hex = hex_shift(application_origin(*application), tile->offset);
            if (!map_contains(map, hex))
                continue;
            uint32_t slot = next[map_index(map, hex)]++;
            if (tiles)
                tiles[slot] = (uint32_t)(tile - set->tiles.items);
        }
    }
}

static size_t most_placements(const struct match *match)
{
    const struct ruleset *set = match->set;
    size_t count = 0;
    for (size_t rule = 0; rule < set->rules.count; rule++)
        if (match->outcomes[rule].applications.count)
            FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
                count += draws(tile) ? match->outcomes[rule].applications.count : 0;
    return count;
}

bool placed_index(struct match *match, size_t byte_limit, const struct reporter *reporter)
{
    size_t count = most_placements(match);
    if (count * sizeof *match->placed_tiles > byte_limit)
        return report_error(reporter, IN_FILE(match->map->file), CODE_LIMIT,
                            "the images placed take more than the limit of %d MiB and %d bytes "
                            "for each hex",
                            LIMIT_MATCH_BYTES / MEBIBYTE, LIMIT_MATCH_BYTES_PER_HEX);
    size_t hexes = map_hex_count(match->map);
    uint32_t *first = calloc(hexes + 2, sizeof *first);
    match->first_placed = first;
    match->placed_tiles = malloc((count + 1) * sizeof *match->placed_tiles);
    if (!first || !match->placed_tiles)
        return report_no_memory(reporter);
    /* Hex n is counted at n + 2, so the sums put its start at n + 1. Filling moves that to its end,
     * which is the start of hex n + 1. */
    for (size_t rule = 0; rule < match->set->rules.count; rule++)
        place_rule(match, rule, first + 2, NULL);
    for (size_t hex = 2; hex < hexes + 2; hex++)
        first[hex] += first[hex - 1];
    for (size_t rule = 0; rule < match->set->rules.count; rule++)
        place_rule(match, rule, first + 1, match->placed_tiles);
    return true;
}
