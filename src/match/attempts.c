#include "match/attempts.h"

bool attempt_finder_init(struct attempt_finder *finder, const struct match *match)
{
    *finder = (struct attempt_finder){.match = match};
    finder->column = calloc((size_t)match->grid.column_words, sizeof *finder->column);
    return finder->column && type_boards_init(&finder->types, match->set, match->map, match->grid);
}

void attempt_finder_release(struct attempt_finder *finder)
{
    type_boards_release(&finder->types);
    free(finder->column);
    free(finder->origins.items);
    *finder = (struct attempt_finder){0};
}

/* Leaves `rarest` NULL if some tile fits nowhere. */
static bool find_rarest_tile(struct attempt_finder *finder, const struct rule *rule,
                             const struct rule_tile **rarest)
{
    uint32_t fewest = UINT32_MAX;
    FOR_EACH_IN (tile, finder->match->set->tiles, rule->tiles) {
        const struct fitting *fitting = type_boards_fitting(&finder->types, tile->type_list);
        if (!fitting || fitting->is_empty) {
            *rarest = NULL;
            return fitting != NULL;
        }
        if (fitting->listed_count < fewest) {
            fewest = fitting->listed_count;
            *rarest = tile;
        }
        if (!type_boards_board(&finder->types, tile->type_list))
            return false;
    }
    return true;
}

/* Keeps the bits of the column that `board` has too, from `top` down. False if none remain. */
static bool narrow_column(struct attempt_finder *finder, const uint64_t *board, struct hex top)
{
    struct grid grid = finder->match->grid;
    if (!board || !grid_contains(grid, (struct hex){top.x, 0}))
        return false;
    const uint64_t *source = board + (top.x + 1) * grid.column_words;
    uint64_t remaining = 0;
    for (int word = 0; word < grid.column_words; word++) {
        if (finder->column[word])
            remaining |= finder->column[word] &=
                column_window(source, grid.column_words, word * WORD_BITS + top.y + 1);
    }
    return remaining != 0;
}

static bool narrow_by_tile(struct attempt_finder *finder, const struct rule_tile *tile,
                           struct hex top_origin)
{
    const struct match *match = finder->match;
    struct hex top = hex_shift(top_origin, tile->offset);
    FOR_EACH_IN (flag, match->set->numbers, tile->flags[FLAG_HAS])
        if (!narrow_column(finder, match->flag_boards[*flag], top))
            return false;
    return narrow_column(finder, type_boards_board(&finder->types, tile->type_list), top);
}

static bool search_column(struct attempt_finder *finder, const struct rule *rule,
                          const struct rule_tile *rarest, int x)
{
    int words = finder->match->grid.column_words;
    struct hex top_origin = hex_unshift((struct hex){x, -1}, rarest->offset);
    memset(finder->column, 0xFF, (size_t)words * sizeof *finder->column);
    if (!narrow_by_tile(finder, rarest, top_origin))
        return true;
    FOR_EACH_IN (tile, finder->match->set->tiles, rule->tiles)
        if (tile != rarest && !narrow_by_tile(finder, tile, top_origin))
            return true;
    for (int word = 0; word < words; word++) {
        if (!ARRAY_RESERVE(&finder->origins, WORD_BITS))
            return false;
        for (uint64_t bits = finder->column[word]; bits; bits &= bits - 1)
            finder->origins.items[finder->origins.count++] =
                (struct hex){top_origin.x, top_origin.y + word * WORD_BITS + __builtin_ctzll(bits)};
    }
    return true;
}

bool attempts_find(struct attempt_finder *finder, uint32_t rule)
{
    const struct rule *sought = &finder->match->set->rules.items[rule];
    const struct rule_tile *rarest = NULL;
    finder->origins.count = 0;
    if (!find_rarest_tile(finder, sought, &rarest))
        return false;
    for (int x = -1; rarest && x < finder->match->grid.columns - 1; x++)
        if (!search_column(finder, sought, rarest, x))
            return false;
    return true;
}
