/* A board has one bit for each hex of the grid, which is the map and one more ring of null terrain.
 * Bits run down the columns, so that the step to another tile is one shift for a whole column. */
#ifndef TERRAC_MATCH_BOARD_H
#define TERRAC_MATCH_BOARD_H

#include "base/array.h"
#include "base/rect.h"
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

static inline struct rect grid_area(struct grid grid)
{
    return (struct rect){-1, -1, grid.columns, grid.rows};
}

static inline bool grid_contains(struct grid grid, struct hex hex)
{
    return hex.x >= -1 && hex.y >= -1 && hex.x < grid.columns - 1 && hex.y < grid.rows - 1;
}

/* Whether the game tries a rule's pivot here. It skips the null ring on the right and at the
 * bottom. */
static inline bool grid_lists(struct grid grid, struct hex hex)
{
    return hex.x >= -1 && hex.y >= -1 && hex.x < grid.columns - 2 && hex.y < grid.rows - 2;
}

static inline uint32_t grid_bit(struct grid grid, struct hex hex)
{
    return (uint32_t)((hex.x + 1) * grid.column_words * WORD_BITS + hex.y + 1);
}

/* The hex of the lowest of `bits`, which are that word of a board. */
static inline struct hex grid_lowest_hex(struct grid grid, uint32_t word, uint64_t bits)
{
    return (struct hex){(int)word / grid.column_words - 1,
                        (int)word % grid.column_words * WORD_BITS + __builtin_ctzll(bits) - 1};
}

static inline bool board_has(const uint64_t *board, uint32_t bit)
{
    return board[bit / WORD_BITS] >> bit % WORD_BITS & 1;
}

static inline void board_set(uint64_t *board, uint32_t bit)
{
    board[bit / WORD_BITS] |= (uint64_t)1 << bit % WORD_BITS;
}

static inline void board_flip(uint64_t *board, uint32_t bit)
{
    board[bit / WORD_BITS] ^= (uint64_t)1 << bit % WORD_BITS;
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

/* One test of a rule: a board, and the step from the pivot's hex to the hex that is tested. */
struct probe {
    uint64_t *board;
    bool must_be_set;
    int columns, rows[2]; /* the step down depends on whether the pivot's x is odd */
};

typedef ARRAY(struct probe) probe_array;

static inline bool probes_add(probe_array *probes, uint64_t *board, bool must_be_set,
                              struct hex_offset pivot, struct hex_offset tile)
{
    struct hex even = hex_shift(hex_unshift((struct hex){0, 0}, pivot), tile);
    struct hex odd = hex_shift(hex_unshift((struct hex){1, 0}, pivot), tile);
    struct probe probe = {.must_be_set = must_be_set, even.x, {even.y, odd.y}};
    probe.board = board;
    return ARRAY_PUSH(probes, probe);
}

/* `bits` is one word of the pivot's board. Gives those of its hexes that pass every probe. */
static inline uint64_t probes_filter(const probe_array *probes, struct grid grid, uint64_t bits,
                                     int column, int word)
{
    int odd = !(column & 1); /* the grid starts at x = -1 */
    for (size_t i = 0; bits && i < probes->count; i++) {
        const struct probe *probe = &probes->items[i];
        int target = column + probe->columns;
        if (target < 0 || target >= grid.columns)
            return 0;
        uint64_t window = column_window(probe->board + target * grid.column_words,
                                        grid.column_words, word * WORD_BITS + probe->rows[odd]);
        bits &= probe->must_be_set ? window : ~window;
    }
    return bits;
}

#endif
