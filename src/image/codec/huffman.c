#include "image/codec/huffman.h"

#include <stdbool.h>
#include <stdlib.h>

enum { SYMBOL_BITS = 16, MOST_NODES = 2 * HUFFMAN_MOST_SYMBOLS - 1 };

static int compare_keys(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* The leaves come first, lightest first. Joined nodes are made in order of weight too, so the
 * lightest of all is at the head of one of two queues. */
static void measure_depths(uint64_t *weights, unsigned leaf_count, uint8_t *depths)
{
    unsigned parents[MOST_NODES] = {0};
    unsigned root = 2 * leaf_count - 2;
    unsigned next_leaf = 0;
    unsigned next_joined = leaf_count;
    for (unsigned node = leaf_count; node <= root; node++) {
        weights[node] = 0;
        for (int side = 0; side < 2; side++) {
            bool take_leaf = next_leaf < leaf_count &&
                             (next_joined == node || weights[next_leaf] <= weights[next_joined]);
            unsigned child = take_leaf ? next_leaf++ : next_joined++;
            weights[node] += weights[child];
            parents[child] = node;
        }
    }
    depths[root] = 0;
    for (unsigned node = root; node--;)
        depths[node] = (uint8_t)(depths[parents[node]] + 1);
}

static void choose_lengths(uint8_t *lengths, const uint32_t *counts, unsigned symbol_count)
{
    uint64_t keys[HUFFMAN_MOST_SYMBOLS];
    uint64_t total = 0;
    for (unsigned symbol = 0; symbol < symbol_count; symbol++) {
        keys[symbol] = (uint64_t)counts[symbol] << SYMBOL_BITS | symbol;
        total += counts[symbol];
    }
    qsort(keys, symbol_count, sizeof *keys, compare_keys);

    /* If a code is too long, add weight to every symbol, which flattens the tree. */
    uint64_t weights[MOST_NODES] = {0};
    uint8_t depths[MOST_NODES] = {HUFFMAN_LONGEST_BITS + 1};
    for (uint64_t added = (total >> HUFFMAN_LONGEST_BITS) + 1; depths[0] > HUFFMAN_LONGEST_BITS;
         added *= 2) {
        for (unsigned i = 0; i < symbol_count; i++)
            weights[i] = (keys[i] >> SYMBOL_BITS) + added;
        measure_depths(weights, symbol_count, depths);
    }
    for (unsigned i = 0; i < symbol_count; i++)
        lengths[(uint16_t)keys[i]] = depths[i];
}

static uint32_t reversed(uint32_t bits, unsigned length)
{
    uint32_t result = 0;
    for (; length--; bits >>= 1)
        result = result << 1 | (bits & 1);
    return result;
}

void huffman_build(struct huffman_code *code, const uint32_t *counts, unsigned symbol_count)
{
    choose_lengths(code->lengths, counts, symbol_count);
    uint32_t with_length[HUFFMAN_LONGEST_BITS + 1] = {0};
    for (unsigned symbol = 0; symbol < symbol_count; symbol++)
        with_length[code->lengths[symbol]]++;
    uint32_t next_code[HUFFMAN_LONGEST_BITS + 1] = {0};
    for (unsigned length = 1; length <= HUFFMAN_LONGEST_BITS; length++)
        next_code[length] = (next_code[length - 1] + with_length[length - 1]) << 1;
    for (unsigned symbol = 0; symbol < symbol_count; symbol++)
        code->bits[symbol] = reversed(next_code[code->lengths[symbol]]++, code->lengths[symbol]);
}
