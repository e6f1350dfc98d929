/* Whatever our coder writes, zlib reads back. */
#include "base/array.h"
#include "image/codec/deflate.h"
#include "image/codec/huffman.h"
#include "image/kernels/kernels.h"
#include "support/support.h"

#include <libdeflate.h>
#include <zlib.h>

#ifdef KERNELS_NEON
static void expect_same_without_neon(const uint8_t *data, size_t size, const uint8_t *packed,
                                     size_t packed_size, void *scratch)
{
    uint8_t *plain = malloc(deflate_most_bytes(size));
    setenv("TERRAC_SIMD", "off", 1);
    ck_assert_uint_eq(deflate_rows(data, size, true, plain, scratch), packed_size);
    unsetenv("TERRAC_SIMD");
    ck_assert(memcmp(plain, packed, packed_size) == 0);
    free(plain);
}
#endif

/* The buffers have their exact sizes, so that a sanitizer sees any overrun. */
static size_t round_trip(const uint8_t *data, size_t size)
{
    uint8_t *packed = malloc(deflate_most_bytes(size));
    uint8_t *unpacked = malloc(size + 1);
    void *scratch = malloc(deflate_scratch_bytes());
    size_t packed_size = deflate_rows(data, size, true, packed, scratch);
    ck_assert_uint_le(packed_size, deflate_most_bytes(size));
#ifdef KERNELS_NEON
    expect_same_without_neon(data, size, packed, packed_size, scratch);
#endif
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = unpacked,
                       .avail_out = (uInt)size + 1};
    ck_assert_int_eq(inflateInit2(&stream, -MAX_WBITS), Z_OK);
    ck_assert_int_eq(inflate(&stream, Z_FINISH), Z_STREAM_END);
    ck_assert(stream.total_out == size && stream.avail_in == 0);
    ck_assert(memcmp(data, unpacked, size) == 0);
    inflateEnd(&stream);
    free(scratch);
    free(unpacked);
    free(packed);
    return packed_size;
}

/* Noise of any skew, between repeats of any length from any distance. */
static void fill_mixed(uint8_t *data, size_t size, uint64_t *seed)
{
    uint32_t spread = 1U << random_below(seed, 9);
    for (size_t i = 0; i < size;) {
        size_t distance = (size_t)(1 + random_below(seed, 2U << random_below(seed, 13))) * 6;
        bool repeats = random_below(seed, 2) && distance <= i;
        for (uint32_t run = random_below(seed, 600); run && i < size; run--, i++)
            data[i] = repeats ? data[i - distance]
                              : (uint8_t)random_below(seed, 1 + random_below(seed, spread));
    }
}

START_TEST(mixed_data_survives)
{
    static const size_t large[] = {40000, 70000, (1 << 19) - 1, 1 << 19, (1 << 19) + 1, 1200000};
    uint64_t seed = 1;
    for (size_t round = 0; round < 200 + COUNT_OF(large); round++) {
        size_t size = round < COUNT_OF(large) ? large[round] : round - COUNT_OF(large) + 1;
        uint8_t *data = calloc(size, 1);
        fill_mixed(data, size, &seed);
        round_trip(data, size);
        free(data);
    }
}
END_TEST

START_TEST(repeats_shrink_and_noise_hardly_grows)
{
    enum { SIZE = 100000, TILE_BYTES = 324 };
    static uint8_t data[SIZE];
    ck_assert_uint_lt(round_trip(data, SIZE), SIZE / 100);
    uint64_t seed = 2;
    for (size_t i = 0; i < SIZE; i++)
        data[i] = (uint8_t)random_below(&seed, 256);
    ck_assert_uint_lt(round_trip(data, SIZE), SIZE + SIZE / 100);
    for (size_t i = TILE_BYTES; i < SIZE; i++)
        data[i] = data[i - TILE_BYTES];
    ck_assert_uint_lt(round_trip(data, SIZE), SIZE / 40);
}
END_TEST

START_TEST(data_that_fools_the_sampling_still_fits)
{
    enum { SIZE = 100000, SAMPLE_STEP = 19 }; /* the deflater's */
    static uint8_t data[SIZE];
    uint64_t seed = 3;
    for (size_t i = 0; i < SIZE; i++)
        data[i] =
            (uint8_t)(i % SAMPLE_STEP ? 64 + random_below(&seed, 192) : random_below(&seed, 64));
    ck_assert_uint_gt(round_trip(data, SIZE), SIZE + SIZE / 4);
}
END_TEST

START_TEST(a_code_is_complete_and_short_for_the_steepest_counts)
{
    uint32_t counts[HUFFMAN_MOST_SYMBOLS] = {0};
    for (unsigned symbol = 0; symbol < 32; symbol++)
        counts[symbol] = 1U << symbol;
    struct huffman_code code;
    huffman_build(&code, counts, HUFFMAN_MOST_SYMBOLS);
    unsigned space = 0;
    for (unsigned symbol = 0; symbol < HUFFMAN_MOST_SYMBOLS; symbol++) {
        ck_assert_uint_le(code.lengths[symbol], HUFFMAN_LONGEST_BITS);
        space += 1U << HUFFMAN_LONGEST_BITS >> code.lengths[symbol];
    }
    ck_assert_uint_eq(space, 1U << HUFFMAN_LONGEST_BITS);
    ck_assert_uint_eq(code.lengths[31], 1);
}
END_TEST

/* libdeflate sums with vector instructions, and zlib in plain C. Bytes of 255 overflow soonest. */
START_TEST(vector_checksums_equal_plain_ones)
{
    enum { SIZE = 300000 };
    static uint8_t data[SIZE];
    uint64_t seed = 4;
    for (size_t i = 0; i < SIZE; i++)
        data[i] = _i ? 255 : (uint8_t)random_below(&seed, 256);
    for (uInt size = 0; size < SIZE - 64; size += size < 300 ? 1 : size / 8) {
        const uint8_t *start = data + random_below(&seed, 64);
        ck_assert_uint_eq(libdeflate_adler32(1, start, size), adler32(1, start, size));
        ck_assert_uint_eq(libdeflate_crc32(0, start, size), crc32(0, start, size));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, vector_checksums_equal_plain_ones, 0, 2);
    tcase_add_test(tests, mixed_data_survives);
    tcase_add_test(tests, repeats_shrink_and_noise_hardly_grows);
    tcase_add_test(tests, data_that_fools_the_sampling_still_fits);
    tcase_add_test(tests, a_code_is_complete_and_short_for_the_steepest_counts);
}
