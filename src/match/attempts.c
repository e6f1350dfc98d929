#include "match/attempts.h"

bool attempt_finder_init(struct attempt_finder *finder, const struct match *match)
{
    *finder = (struct attempt_finder){.match = match};
    return type_boards_init(&finder->types, match->set, match->map, match->grid);
}

void attempt_finder_release(struct attempt_finder *finder)
{
    type_boards_release(&finder->types);
    free(finder->probes.items);
    free(finder->origins.items);
    *finder = (struct attempt_finder){0};
}

/* Sets `pivot` to NONE if the rule needs a flag that no hex ever gets. */
static bool add_flag_probes(struct attempt_finder *finder, const struct rule *rule, uint32_t *pivot)
{
    const struct ruleset *set = finder->match->set;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_HAS]) {
            uint64_t *board = finder->match->flag_boards[*flag];
            if (!board)
                *pivot = NONE;
            if (*pivot != NONE && !probes_add(&finder->probes, board, true,
                                              set->tiles.items[*pivot].offset, tile->offset))
                return false;
        }
    }
    return true;
}

static bool list_origins(struct attempt_finder *finder, const struct rule_tile *pivot)
{
    struct grid grid = finder->match->grid;
    const uint64_t *board = type_boards_board(&finder->types, pivot->type_list);
    for (int column = 0; column < grid.columns; column++) {
        for (int word = 0; word < grid.column_words; word++) {
            uint64_t bits = probes_filter(&finder->probes, grid, *board++, column, word);
            for (; bits; bits &= bits - 1) {
                struct hex hex = {column - 1, word * WORD_BITS + __builtin_ctzll(bits) - 1};
                if (!ARRAY_PUSH(&finder->origins, hex_unshift(hex, pivot->offset)))
                    return false;
            }
        }
    }
    return true;
}

bool attempts_find(struct attempt_finder *finder, uint32_t rule)
{
    const struct ruleset *set = finder->match->set;
    uint32_t pivot;
    finder->origins.count = 0;
    return type_boards_probe(&finder->types, &set->rules.items[rule], &pivot, &finder->probes) &&
           add_flag_probes(finder, &set->rules.items[rule], &pivot) &&
           (pivot == NONE || list_origins(finder, &set->tiles.items[pivot]));
}
