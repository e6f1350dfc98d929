/* Huffman codes in deflate's canonical form. */
#ifndef TERRAC_IMAGE_CODEC_HUFFMAN_H
#define TERRAC_IMAGE_CODEC_HUFFMAN_H

#include <stdint.h>

/* Four of the longest codes fit in a word beside an unfinished byte. */
enum { HUFFMAN_MOST_SYMBOLS = 286, HUFFMAN_LONGEST_BITS = 14 };

struct huffman_code {
    uint32_t bits[HUFFMAN_MOST_SYMBOLS]; /* the first to be written is the lowest */
    uint8_t lengths[HUFFMAN_MOST_SYMBOLS];
};

/* Every symbol gets a code, even one whose count is 0. There are at least two. */
void huffman_build(struct huffman_code *code, const uint32_t *counts, unsigned symbol_count);

#endif
