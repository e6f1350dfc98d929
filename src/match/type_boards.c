/* The board of a `type=` list is the union of the hexes of the map's codes that fit it. A common
 * code has a board of its own, which is joined a word at a time. A rare code has only a list of its
 * hexes. So the cost stays low whether a map has a few codes or thousands. */
#include "match/type_boards.h"

enum { WORDS_PER_HEX_OF_COMMON_CODE = 4 };

static int compare_codes(const void *left, const void *right)
{
    return terrain_compare(((const struct grid_code *)left)->terrain,
                           ((const struct grid_code *)right)->terrain);
}

static void count_codes(struct type_boards *boards)
{
    const struct map *map = boards->map;
    struct grid grid = boards->grid;
    size_t null_number = map->codes.count;
    for (size_t i = 0; i < null_number; i++)
        boards->codes[i] = (struct grid_code){map->codes.items[i].terrain, .number = (uint16_t)i};
    for (size_t cell = 0; cell < map_hex_count(map); cell++)
        boards->codes[map->cells[cell]].hexes.all++;
    for (size_t i = 0; i < null_number; i++) {
        boards->codes[i].hexes.listed = boards->codes[i].hexes.all;
        if (boards->codes[i].hexes.all)
            boards->codes[boards->code_count++] = boards->codes[i];
    }
    struct hex_count ring = {(uint32_t)(grid.columns * grid.rows) - (uint32_t)map_hex_count(map),
                             (uint32_t)(map->width + map->height + 1)};
    boards->codes[boards->code_count++] =
        (struct grid_code){NULL_TERRAIN, (uint16_t)null_number, .hexes = ring};
    array_sort(boards->codes, boards->code_count, sizeof *boards->codes, compare_codes);
}

static bool make_room_for_hexes(struct type_boards *boards)
{
    size_t words = grid_words(boards->grid);
    uint32_t rare_hexes = 0;
    for (size_t rank = 0; rank < boards->code_count; rank++) {
        struct grid_code *code = &boards->codes[rank];
        uint32_t count = code->hexes.all;
        boards->rank_of_number[code->number] = (uint16_t)rank;
        code->bits = (struct span){rare_hexes, 0};
        if (count < words / WORDS_PER_HEX_OF_COMMON_CODE)
            rare_hexes += count;
        else if (!(code->board = arena_calloc(&boards->arena, words, sizeof *code->board)))
            return false;
    }
    boards->bits_by_code = arena_calloc(&boards->arena, rare_hexes, sizeof *boards->bits_by_code);
    return boards->bits_by_code != NULL;
}

static void place_hexes(struct type_boards *boards)
{
    struct grid grid = boards->grid;
    for (struct hex hex = {-1, -1}; hex.x < grid.columns - 1; hex.x++) {
        for (hex.y = -1; hex.y < grid.rows - 1; hex.y++) {
            struct grid_code *code = &boards->codes[type_boards_rank(boards, hex)];
            if (code->board)
                board_set(code->board, grid_bit(grid, hex));
            else
                boards->bits_by_code[code->bits.first + code->bits.count++] = grid_bit(grid, hex);
        }
    }
}

bool type_boards_init(struct type_boards *boards, const struct ruleset *set, const struct map *map,
                      struct grid grid)
{
    *boards = (struct type_boards){.set = set, .map = map, .grid = grid};
    struct arena *arena = &boards->arena;
    size_t numbers = map->codes.count + 1;
    boards->codes = arena_calloc(arena, numbers, sizeof *boards->codes);
    boards->rank_of_number = arena_calloc(arena, numbers, sizeof *boards->rank_of_number);
    boards->mask = arena_alloc(arena, numbers);
    boards->fitting_of_list =
        arena_calloc(arena, set->type_lists.count, sizeof *boards->fitting_of_list);
    boards->count_of_list =
        arena_calloc(arena, set->type_lists.count, sizeof *boards->count_of_list);
    if (!boards->codes || !boards->rank_of_number || !boards->mask || !boards->fitting_of_list ||
        !boards->count_of_list)
        return false;
    count_codes(boards);
    if (!make_room_for_hexes(boards))
        return false;
    place_hexes(boards);
    return true;
}

/* Works out the list's fitting and its count, but not yet its board. */
static bool find_fitting(struct type_boards *boards, uint32_t list)
{
    if (boards->fitting_of_list[list])
        return true;
    struct hex_count hexes = {0};
    for (size_t rank = 0; rank < boards->code_count; rank++) {
        const struct grid_code *code = &boards->codes[rank];
        bool fits = type_list_fits(boards->set, list, code->terrain);
        boards->mask[rank] = (char)fits;
        hexes.all += fits ? code->hexes.all : 0;
        hexes.listed += fits ? code->hexes.listed : 0;
    }
    uint32_t number =
        ARRAY_RESERVE(&boards->fitting_boards, 1)
            ? names_intern(&boards->fit_masks, (struct slice){boards->mask, boards->code_count})
            : NO_NAME;
    if (number == NO_NAME)
        return false;
    if (number == boards->fitting_boards.count)
        boards->fitting_boards.items[boards->fitting_boards.count++] = NULL;
    boards->fitting_of_list[list] = number + 1;
    boards->count_of_list[list] = hexes;
    return true;
}

uint64_t *type_boards_board(struct type_boards *boards, uint32_t list)
{
    uint32_t number = boards->fitting_of_list[list] - 1;
    if (boards->fitting_boards.items[number])
        return boards->fitting_boards.items[number];
    size_t words = grid_words(boards->grid);
    uint64_t *board = arena_calloc(&boards->arena, words, sizeof *board);
    const char *mask = names_text(&boards->fit_masks, number);
    for (size_t rank = 0; board && rank < boards->code_count; rank++) {
        const struct grid_code *code = &boards->codes[rank];
        if (!mask[rank])
            continue;
        for (size_t i = 0; code->board && i < words; i++)
            board[i] |= code->board[i];
        for (uint32_t i = 0; i < code->bits.count; i++)
            board_set(board, boards->bits_by_code[code->bits.first + i]);
    }
    boards->fitting_boards.items[number] = board;
    return board;
}

bool type_boards_probe(struct type_boards *boards, const struct rule *rule, uint32_t *pivot,
                       probe_array *probes)
{
    const struct ruleset *set = boards->set;
    *pivot = NONE;
    probes->count = 0;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        if (!find_fitting(boards, tile->type_list))
            return false;
        if (!boards->count_of_list[tile->type_list].all)
            return true;
    }
    *pivot = plan_pivot(set, rule, boards->count_of_list);
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        const struct rule_tile *rarest = &set->tiles.items[*pivot];
        uint64_t *board = type_boards_board(boards, tile->type_list);
        if (!board ||
            (tile != rarest && !probes_add(probes, board, true, rarest->offset, tile->offset)))
            return false;
    }
    return true;
}

void type_boards_release(struct type_boards *boards)
{
    names_release(&boards->fit_masks);
    free(boards->fitting_boards.items);
    arena_release(&boards->arena);
}
