#include "match/edit/census.h"

bool census_learn_codes(struct census *census)
{
    const struct map *map = census->map;
    for (size_t kind = census->first_cells.count; kind <= map->codes.count; kind++) {
        if (!ARRAY_RESERVE(&census->fits, census->row_words) ||
            !ARRAY_PUSH(&census->first_cells, NONE))
            return false;
        uint64_t *row = census->fits.items + census->fits.count;
        census->fits.count += census->row_words;
        memset(row, 0, census->row_words * sizeof *row);
        struct terrain terrain =
            kind == RING_KIND ? NULL_TERRAIN : map->codes.items[kind - 1].terrain;
        for (uint32_t list = 0; list < census->set->type_lists.count; list++)
            if (type_list_fits(census->set, list, terrain))
                board_set(row, list);
    }
    return true;
}

static void link_cell(struct census *census, uint32_t cell, uint32_t kind)
{
    uint32_t next = census->first_cells.items[kind];
    census->links[cell] = (struct chain_link){NONE, next};
    if (next != NONE)
        census->links[next].previous = cell;
    census->first_cells.items[kind] = cell;
}

static void unlink_cell(struct census *census, uint32_t cell, uint32_t kind)
{
    struct chain_link link = census->links[cell];
    if (link.next != NONE)
        census->links[link.next].previous = link.previous;
    if (link.previous != NONE)
        census->links[link.previous].next = link.next;
    else
        census->first_cells.items[kind] = link.next;
}

/* The counts are unsigned, so adding the largest one takes one away. */
static void add_to_lists(struct census *census, uint32_t kind, struct hex_count more)
{
    const uint64_t *row = census_row(census, kind);
    for (size_t word = 0; word < census->row_words; word++) {
        for (uint64_t bits = row[word]; bits; bits &= bits - 1) {
            struct hex_count *hexes =
                &census->count_of_list[word * WORD_BITS + (size_t)__builtin_ctzll(bits)];
            hexes->all += more.all;
            hexes->listed += more.listed;
        }
    }
}

static bool count_hexes(struct census *census)
{
    struct hex_count *count_of_kind = calloc(census->first_cells.count, sizeof *count_of_kind);
    if (!count_of_kind)
        return false;
    uint32_t cell = 0;
    for (struct hex hex = {-1, -1}; hex.x <= census->map->width; hex.x++) {
        for (hex.y = -1; hex.y <= census->map->height; hex.y++) {
            uint32_t kind = census_kind(census, hex);
            link_cell(census, cell++, kind);
            count_of_kind[kind].all++;
            count_of_kind[kind].listed += grid_lists(census->grid, hex);
        }
    }
    for (uint32_t kind = 0; kind < census->first_cells.count; kind++)
        add_to_lists(census, kind, count_of_kind[kind]);
    free(count_of_kind);
    return true;
}

bool census_init(struct census *census, const struct match *match)
{
    size_t lists = match->set->type_lists.count;
    *census =
        (struct census){match->set, match->map, match->grid, .row_words = lists / WORD_BITS + 1};
    census->links = malloc(area_cell_count(grid_area(match->grid)) * sizeof *census->links);
    census->count_of_list = calloc(lists + 1, sizeof *census->count_of_list);
    return census->links && census->count_of_list && census_learn_codes(census) &&
           count_hexes(census);
}

void census_release(struct census *census)
{
    free(census->fits.items);
    free(census->first_cells.items);
    free(census->links);
    free(census->count_of_list);
}

void census_move(struct census *census, struct hex hex, uint32_t from, uint32_t to)
{
    uint32_t cell = (uint32_t)area_cell(grid_area(census->grid), hex);
    unlink_cell(census, cell, from);
    link_cell(census, cell, to);
    add_to_lists(census, from, (struct hex_count){UINT32_MAX, UINT32_MAX});
    add_to_lists(census, to, (struct hex_count){1, 1});
}
