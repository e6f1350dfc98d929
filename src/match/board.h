/* One bit for each hex of the matcher's grid, which is the map and one more ring of null terrain.
 * Bits run down the columns: a step to another tile is then the same shift for a whole column. */
#ifndef TERRAC_MATCH_BOARD_H
#define TERRAC_MATCH_BOARD_H

#include "map/hex.h"

enum { WORD_BITS = 64 };

/* A board is `columns` * `column_words` words. Hex -1,-1 is bit 0. */
struct grid {
    int columns, rows, column_words;
};

static inline size_t grid_words(struct grid grid)
{
    return (size_t)grid.columns * (size_t)grid.column_words;
}

static inline bool grid_contains(struct grid grid, struct hex hex)
{
    return hex.x >= -1 && hex.y >= -1 && hex.x < grid.columns - 1 && hex.y < grid.rows - 1;
}

/* The game never visits the null ring on the right or at the bottom. */
static inline bool grid_lists(struct grid grid, struct hex hex)
{
    return hex.x >= -1 && hex.y >= -1 && hex.x < grid.columns - 2 && hex.y < grid.rows - 2;
}

static inline uint32_t grid_bit(struct grid grid, struct hex hex)
{
    return (uint32_t)((hex.x + 1) * grid.column_words * WORD_BITS + hex.y + 1);
}

static inline bool board_has(const uint64_t *board, uint32_t bit)
{
    return board[bit / WORD_BITS] >> bit % WORD_BITS & 1;
}

static inline void board_set(uint64_t *board, uint32_t bit)
{
    board[bit / WORD_BITS] |= (uint64_t)1 << bit % WORD_BITS;
}

/* The 64 bits of a column from `row` down, counted from 0. Those off the grid are 0. */
static inline uint64_t column_window(const uint64_t *column, int column_words, int row)
{
    int word = row >> 6;
    int shift = row & (WORD_BITS - 1);
    uint64_t low = word >= 0 && word < column_words ? column[word] : 0;
    uint64_t high = word + 1 >= 0 && word + 1 < column_words ? column[word + 1] : 0;
    return low >> shift | high << 1 << (WORD_BITS - 1 - shift);
}

#endif
