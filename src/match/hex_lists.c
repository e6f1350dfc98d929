/* A counting sort. One walk through the log counts the tiles on each hex, the counts are summed
 * into starts, and a second walk puts each tile in its place. */
#include "match/hex_lists.h"

#include "match/match.h"

struct listed_tile {
    uint32_t number;
    struct hex_offset offset;
};

struct sorter {
    const struct match *match;
    struct rect area;
    tile_test *is_listed;
    ARRAY(struct listed_tile) chosen; /* of the current rule */
};

/* Chooses none of a rule that never applied. False when memory runs out. */
static bool choose_tiles(struct sorter *sorter, size_t rule)
{
    const struct ruleset *set = sorter->match->set;
    sorter->chosen.count = 0;
    if (!sorter->match->outcomes[rule].applications.count)
        return true;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles) {
        struct listed_tile listed = {(uint32_t)(tile - set->tiles.items), tile->offset};
        if (sorter->is_listed(set, tile) && !ARRAY_PUSH(&sorter->chosen, listed))
            return false;
    }
    return true;
}

/* Adds one to a cell's entry in `next` for each chosen tile on it. Unless `tiles` is NULL, it first
 * stores the tile at that index. */
static void sort_rule(const struct sorter *sorter, size_t rule, uint32_t *next, uint32_t *tiles)
{
    const struct match *match = sorter->match;
    struct rect area = sorter->area;
    const struct listed_tile *chosen = sorter->chosen.items;
    size_t count = sorter->chosen.count;
    FOR_EACH_IN (application, match->applications, match->outcomes[rule].applications) {
        for (size_t i = 0; i < count; i++) {
            struct hex hex = hex_shift(application_origin(*application), chosen[i].offset);
            if (!rect_contains(area, hex.x, hex.y))
                continue;
            uint32_t slot = next[area_cell(area, hex)]++;
            if (tiles)
                tiles[slot] = chosen[i].number;
        }
    }
}

static void sort_rules(struct sorter *sorter, uint32_t *next, uint32_t *tiles)
{
    for (size_t rule = 0; rule < sorter->match->set->rules.count; rule++)
        if (choose_tiles(sorter, rule) && sorter->chosen.count)
            sort_rule(sorter, rule, next, tiles);
}

/* It also leaves room in `chosen` for any rule's tiles, so that choosing cannot fail later. */
static bool count_tiles(struct sorter *sorter, size_t *count)
{
    const struct match *match = sorter->match;
    for (size_t rule = 0; rule < match->set->rules.count; rule++) {
        if (!choose_tiles(sorter, rule))
            return false;
        *count += sorter->chosen.count * match->outcomes[rule].applications.count;
    }
    return true;
}

static bool fill(struct hex_lists *lists, struct sorter *sorter, const struct reporter *reporter)
{
    const struct map *map = sorter->match->map;
    size_t most = 0;
    if (!count_tiles(sorter, &most))
        return report_no_memory(reporter);
    if (most * sizeof(uint32_t) > match_byte_limit(map))
        return report_error(reporter, IN_FILE(map->file), CODE_LIMIT,
                            "the images placed take more than the limit of %d MiB and %d bytes "
                            "for each hex",
                            LIMIT_MATCH_BYTES / MEBIBYTE, LIMIT_MATCH_BYTES_PER_HEX);
    size_t cells = area_cell_count(lists->area);
    uint32_t *first = lists->first = calloc(cells + 2, sizeof *first);
    lists->tiles.items = malloc((most + 1) * sizeof(uint32_t));
    if (!first || !lists->tiles.items)
        return report_no_memory(reporter);
    /* Cell n is counted at n + 2, so the sums put its start at n + 1. Filling moves that to its
     * end, which is the start of cell n + 1. */
    sort_rules(sorter, first + 2, NULL);
    for (size_t cell = 2; cell < cells + 2; cell++)
        first[cell] += first[cell - 1];
    sort_rules(sorter, first + 1, lists->tiles.items);
    lists->end = first + 1;
    lists->tiles.count = first[cells];
    lists->tiles.capacity = most + 1;
    return true;
}

bool hex_lists_init(struct hex_lists *lists, const struct match *match, struct rect area,
                    tile_test *is_listed, const struct reporter *reporter)
{
    *lists = (struct hex_lists){.area = area};
    struct sorter sorter = {match, area, .is_listed = is_listed};
    bool filled = fill(lists, &sorter, reporter);
    free(sorter.chosen.items);
    return filled;
}

void hex_lists_release(struct hex_lists *lists)
{
    if (lists->end && lists->end - 1 != lists->first)
        free(lists->end);
    free(lists->first);
    free(lists->tiles.items);
    *lists = (struct hex_lists){0};
}
