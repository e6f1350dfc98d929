/* For each block, one pass finds repeats: every twelfth byte is looked up in a hash table of
 * earlier words, and a hit is extended both ways. The pass also counts a sample of the literals.
 * Huffman codes are built from those counts, and a second pass writes the block. */
#include "image/codec/deflate.h"

#include "image/codec/huffman.h"
#include "image/kernels/neon_deflate.h"

#include <string.h>

/* The bit writer stays in registers only if all that touches it is inlined. */
#define INLINE static inline __attribute__((always_inline))

enum {
    /* Tiles repeat at multiples of 108 pixels, which this divides in RGB and in RGBA. */
    PROBE_STEP_BYTES = 12,
    WORD_BYTES = 8, /* the shortest match */
    HASH_BITS = 13,
    BLOCK_BYTES = 1 << 19,
    LITERAL_SAMPLE_STEP = 19, /* coprime with the channels, so that it sees them all */

    WINDOW_BYTES = 32768,
    LONGEST_MATCH = 258,
    END_OF_BLOCK = 256,
    LITERAL_SYMBOLS = 286,
    DISTANCE_SYMBOLS = 30,
    BLOCK_FRAME_BYTES = 192, /* more than a block's header and end take */
};

struct match {
    uint32_t literals_before;
    uint16_t length, distance;
};

struct deflater {
    uint16_t last_seen[1 << HASH_BITS]; /* positions, modulo 65536 */
    uint32_t literal_counts[LITERAL_SYMBOLS], distance_counts[DISTANCE_SYMBOLS];
    struct huffman_code literals, distances;
#ifdef KERNELS_NEON
    bool uses_neon;
    struct neon_codes neon_literals;
#endif
    size_t match_count;
    struct match matches[BLOCK_BYTES / WORD_BYTES];
};

size_t deflate_scratch_bytes(void)
{
    return sizeof(struct deflater);
}

size_t deflate_most_bytes(size_t size)
{
    return size / 8 * HUFFMAN_LONGEST_BITS + (size / BLOCK_BYTES + 2) * BLOCK_FRAME_BYTES;
}

/* A length or a distance, as deflate splits it. */
struct symbol {
    unsigned number, extra, extra_length;
};

/* Each doubling of `value` has 1 << `precision` symbols. */
INLINE struct symbol split_value(unsigned value, unsigned precision)
{
    unsigned extra_length = 31 - (unsigned)__builtin_clz(value | 1U << precision) - precision;
    return (struct symbol){(extra_length << precision) + (value >> extra_length),
                           value & ((1U << extra_length) - 1), extra_length};
}

INLINE struct symbol length_symbol(unsigned length)
{
    if (length == LONGEST_MATCH)
        return (struct symbol){.number = LITERAL_SYMBOLS - 1};
    struct symbol symbol = split_value(length - 3, 2);
    symbol.number += END_OF_BLOCK + 1;
    return symbol;
}

INLINE struct symbol distance_symbol(unsigned distance)
{
    return split_value(distance - 1, 1);
}

INLINE uint64_t word_at(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* How many of the `most` bytes from `here` equal those from `earlier`. */
INLINE size_t common_after(const uint8_t *here, const uint8_t *earlier, size_t most)
{
    size_t length = 0;
    for (; length + WORD_BYTES <= most; length += WORD_BYTES) {
        uint64_t difference = word_at(here + length) ^ word_at(earlier + length);
        if (difference)
            return length + (size_t)__builtin_ctzll(difference) / 8;
    }
    while (length < most && here[length] == earlier[length])
        length++;
    return length;
}

INLINE size_t match_length(const struct deflater *deflater, const uint8_t *here, size_t distance,
                           size_t most)
{
#ifdef KERNELS_NEON
    if (deflater->uses_neon && most >= NEON_BYTES)
        return neon_common_length(here, here - distance, most);
#endif
    (void)deflater;
    return common_after(here, here - distance, most);
}

/* As common_after, but backwards. The word before `earlier` must be readable. */
INLINE size_t common_before(const uint8_t *here, const uint8_t *earlier, size_t most)
{
    uint64_t difference = word_at(here - WORD_BYTES) ^ word_at(earlier - WORD_BYTES);
    size_t length = difference ? (size_t)__builtin_clzll(difference) / 8 : WORD_BYTES;
    return length < most ? length : most;
}

INLINE void count_literals(struct deflater *deflater, const uint8_t *data, size_t start, size_t end)
{
    size_t first = (start + LITERAL_SAMPLE_STEP - 1) / LITERAL_SAMPLE_STEP * LITERAL_SAMPLE_STEP;
    for (size_t i = first; i < end; i += LITERAL_SAMPLE_STEP)
        deflater->literal_counts[data[i]] += LITERAL_SAMPLE_STEP;
}

INLINE size_t next_probe(size_t position)
{
    return (position + PROBE_STEP_BYTES - 1) / PROBE_STEP_BYTES * PROBE_STEP_BYTES;
}

INLINE void find_matches(struct deflater *deflater, const uint8_t *data, size_t start, size_t end)
{
    size_t covered = start;
    struct match *match = deflater->matches;
    for (size_t probe = next_probe(start); probe + WORD_BYTES <= end;) {
        uint64_t word = word_at(data + probe);
        uint16_t *seen = &deflater->last_seen[word * 0x9E3779B97F4A7C15 >> (64 - HASH_BITS)];
        size_t distance = (uint16_t)(probe - *seen);
        *seen = (uint16_t)probe;
        if (word_at(data + probe - distance) != word || distance - 1 >= WINDOW_BYTES ||
            probe - distance < WORD_BYTES) {
            probe += PROBE_STEP_BYTES;
            continue;
        }
        size_t from = probe - common_before(data + probe, data + probe - distance, probe - covered);
        size_t most = end - from < LONGEST_MATCH ? end - from : LONGEST_MATCH;
        size_t length = match_length(deflater, data + from, distance, most);
        count_literals(deflater, data, covered, from);
        deflater->literal_counts[length_symbol((unsigned)length).number]++;
        deflater->distance_counts[distance_symbol((unsigned)distance).number]++;
        *match++ = (struct match){(uint32_t)(from - covered), (uint16_t)length, (uint16_t)distance};
        covered = from + length;
        probe = next_probe(covered);
    }
    count_literals(deflater, data, covered, end);
    deflater->match_count = (size_t)(match - deflater->matches);
}

struct bit_writer {
    uint8_t *out;
    uint64_t pending;
    unsigned pending_count; /* below 8 between calls */
};

/* Up to 56 bits. It stores a whole word, whose end later calls write over. */
INLINE void put_bits(struct bit_writer *writer, uint64_t bits, unsigned count)
{
    writer->pending |= bits << writer->pending_count;
    writer->pending_count += count;
    memcpy(writer->out, &writer->pending, sizeof writer->pending);
    writer->out += writer->pending_count / 8;
    writer->pending >>= writer->pending_count & ~7U;
    writer->pending_count %= 8;
}

INLINE void put_symbol(struct bit_writer *writer, const struct huffman_code *code,
                       struct symbol symbol)
{
    unsigned length = code->lengths[symbol.number];
    put_bits(writer, code->bits[symbol.number] | (uint64_t)symbol.extra << length,
             length + symbol.extra_length);
}

INLINE void put_literals(struct bit_writer *writer, const struct deflater *deflater,
                         const uint8_t *bytes, size_t count)
{
#ifdef KERNELS_NEON
    for (; count >= NEON_BYTES && deflater->uses_neon; count -= NEON_BYTES, bytes += NEON_BYTES) {
        struct neon_words words = neon_encode(&deflater->neon_literals, bytes);
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            put_bits(writer, words.bits[i], words.lengths[i]);
    }
#endif
    const struct huffman_code *code = &deflater->literals;
    for (; count >= 4; count -= 4, bytes += 4) {
        uint64_t bits = code->bits[bytes[3]];
        unsigned length = code->lengths[bytes[3]];
#pragma GCC unroll 3
        for (int i = 2; i >= 0; i--) {
            bits = bits << code->lengths[bytes[i]] | code->bits[bytes[i]];
            length += code->lengths[bytes[i]];
        }
        put_bits(writer, bits, length);
    }
    for (; count; count--, bytes++)
        put_bits(writer, code->bits[*bytes], code->lengths[*bytes]);
}

/* Each code length is written as itself in 4 bits, highest first. */
INLINE void put_lengths(struct bit_writer *writer, const struct huffman_code *code, unsigned count)
{
    static const uint8_t reversed[] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    for (unsigned i = 0; i < count; i++)
        put_bits(writer, reversed[code->lengths[i]], 4);
}

INLINE void put_header(struct bit_writer *writer, const struct deflater *deflater)
{
    enum { DYNAMIC_BLOCK = 2, LENGTH_SYMBOLS = 19, REPEAT_SYMBOLS = 3 };
    put_bits(writer, DYNAMIC_BLOCK << 1, 3);
    put_bits(writer, LITERAL_SYMBOLS - 257, 5);
    put_bits(writer, DISTANCE_SYMBOLS - 1, 5);
    put_bits(writer, LENGTH_SYMBOLS - 4, 4);
    for (unsigned i = 0; i < LENGTH_SYMBOLS; i++)
        put_bits(writer, i < REPEAT_SYMBOLS ? 0 : 4, 3);
    put_lengths(writer, &deflater->literals, LITERAL_SYMBOLS);
    put_lengths(writer, &deflater->distances, DISTANCE_SYMBOLS);
}

INLINE void put_block(struct bit_writer *writer, struct deflater *deflater, const uint8_t *data,
                      size_t start, size_t end)
{
    memset(deflater->literal_counts, 0, sizeof deflater->literal_counts);
    memset(deflater->distance_counts, 0, sizeof deflater->distance_counts);
    find_matches(deflater, data, start, end);
    huffman_build(&deflater->literals, deflater->literal_counts, LITERAL_SYMBOLS);
    huffman_build(&deflater->distances, deflater->distance_counts, DISTANCE_SYMBOLS);
#ifdef KERNELS_NEON
    neon_codes_init(&deflater->neon_literals, deflater->literals.bits, deflater->literals.lengths);
#endif

    put_header(writer, deflater);
    for (size_t i = 0; i < deflater->match_count; i++) {
        struct match match = deflater->matches[i];
        put_literals(writer, deflater, data + start, match.literals_before);
        put_symbol(writer, &deflater->literals, length_symbol(match.length));
        put_symbol(writer, &deflater->distances, distance_symbol(match.distance));
        start += match.literals_before + match.length;
    }
    put_literals(writer, deflater, data + start, end - start);
    put_symbol(writer, &deflater->literals, (struct symbol){.number = END_OF_BLOCK});
}

size_t deflate_rows(const uint8_t *data, size_t size, bool ends_stream, uint8_t *out, void *scratch)
{
    struct deflater *deflater = scratch;
    memset(deflater->last_seen, 0, sizeof deflater->last_seen);
#ifdef KERNELS_NEON
    deflater->uses_neon = kernels_select() != &plain_kernels;
#endif
    struct bit_writer writer = {0};
    writer.out = out;
    for (size_t start = 0; start < size; start += BLOCK_BYTES)
        put_block(&writer, deflater, data, start,
                  size - start < BLOCK_BYTES ? size : start + BLOCK_BYTES);
    /* An empty stored block pads the output to a whole byte. */
    put_bits(&writer, ends_stream, 3);
    put_bits(&writer, 0, -writer.pending_count % 8);
    put_bits(&writer, 0xFFFF0000, 32);
    return (size_t)(writer.out - out);
}
