#include "match/attempts.h"

bool attempt_finder_init(struct attempt_finder *finder, const struct match *match)
{
    *finder = (struct attempt_finder){.match = match};
    return type_boards_init(&finder->types, match->set, match->map, match->grid);
}

void attempt_finder_release(struct attempt_finder *finder)
{
    type_boards_release(&finder->types);
    free(finder->requirements.items);
    free(finder->origins.items);
    *finder = (struct attempt_finder){0};
}

/* The rarest terrain comes first. Leaves none if one of them cannot be met anywhere. */
static bool list_requirements(struct attempt_finder *finder, const struct rule *rule)
{
    const struct match *match = finder->match;
    uint32_t fewest = UINT32_MAX;
    bool is_possible = true;
    FOR_EACH_IN (tile, match->set->tiles, rule->tiles) {
        const struct fitting *fitting = type_boards_fitting(&finder->types, tile->type_list);
        const uint64_t *board = fitting ? type_boards_board(&finder->types, tile->type_list) : NULL;
        if (!board || !ARRAY_RESERVE(&finder->requirements, 1 + tile->flags[FLAG_HAS].count))
            return false;
        struct requirement *list = finder->requirements.items;
        size_t slot = finder->requirements.count++;
        if (slot && fitting->listed_count < fewest) {
            list[slot] = list[0];
            slot = 0;
        }
        fewest = slot ? fewest : fitting->listed_count;
        list[slot] = (struct requirement){board, tile->offset};
        is_possible = is_possible && !fitting->is_empty;
        FOR_EACH_IN (flag, match->set->numbers, tile->flags[FLAG_HAS]) {
            list[finder->requirements.count++] =
                (struct requirement){match->flag_boards[*flag], tile->offset};
            is_possible = is_possible && match->flag_boards[*flag];
        }
    }
    if (!is_possible)
        finder->requirements.count = 0;
    return true;
}

/* `bits` are origins, from `top` down, that meet the first requirement. */
static bool sift_origins(struct attempt_finder *finder, struct hex top, uint64_t bits)
{
    struct grid grid = finder->match->grid;
    for (size_t i = 1; bits && i < finder->requirements.count; i++) {
        const struct requirement *requirement = &finder->requirements.items[i];
        struct hex hex = hex_shift(top, requirement->offset);
        if (hex.x < -1 || hex.x >= grid.columns - 1)
            return true;
        bits &= column_window(requirement->board + (hex.x + 1) * grid.column_words,
                              grid.column_words, hex.y + 1);
    }
    for (; bits; bits &= bits - 1)
        if (!ARRAY_PUSH(&finder->origins, (struct hex){top.x, top.y + __builtin_ctzll(bits)}))
            return false;
    return true;
}

bool attempts_find(struct attempt_finder *finder, uint32_t rule)
{
    struct grid grid = finder->match->grid;
    finder->origins.count = finder->requirements.count = 0;
    if (!list_requirements(finder, &finder->match->set->rules.items[rule]))
        return false;
    if (!finder->requirements.count)
        return true;
    struct requirement rarest = finder->requirements.items[0];
    const uint64_t *word = rarest.board;
    for (struct hex top = {-1, -1}; top.x < grid.columns - 1; top.x++)
        for (top.y = -1; top.y < grid.rows - 1; top.y += WORD_BITS, word++)
            if (*word && !sift_origins(finder, hex_unshift(top, rarest.offset), *word))
                return false;
    return true;
}
