/* Each fast kernel against its plain twin, at every short length and alignment. */
#include "image/bitmap.h"
#include "image/kernels/kernels.h"
#include "support/support.h"

#include <stdio.h>

enum { LONGEST = 80, ALIGNMENTS = 8, ROUNDS = 6, ROW = LONGEST + 2 * ALIGNMENTS };

struct trial {
    const struct kernels *kernels;
    uint32_t first[ROW], second[ROW], third[ROW];
    size_t offset, count;
    uint64_t seed;
};

/* Runs of clear, opaque and mixed pixels, as in real art. */
static void fill_row(uint32_t *row, uint64_t *seed)
{
    for (size_t i = 0; i < ROW;) {
        unsigned kind = random_below(seed, 4);
        for (unsigned run = random_below(seed, 40); run && i < ROW; run--) {
            unsigned alphas[] = {0, 0, 255, random_below(seed, 256)};
            row[i++] = pixel_with_alpha(random_below(seed, 1 << 24), alphas[kind]);
        }
    }
}

/* `run` leaves its results in `first`. All of that is compared, so a stray write shows. */
static void compare_with_plain(void (*run)(struct trial *trial))
{
    const struct kernels *fast = kernels_vector();
    if (!fast) {
        fputs("SKIPPED: there are no vector kernels for this processor\n", stderr);
        return;
    }
    uint64_t seed = 1;
    for (size_t count = 0; count <= LONGEST; count++)
        for (size_t round = 0; round < ALIGNMENTS * ROUNDS; round++) {
            struct trial plain = {&plain_kernels, .offset = round % ALIGNMENTS, .count = count};
            fill_row(plain.first, &seed);
            fill_row(plain.second, &seed);
            fill_row(plain.third, &seed);
            plain.seed = seed;
            struct trial other = plain;
            other.kernels = fast;
            run(&plain);
            run(&other);
            if (memcmp(plain.first, other.first, sizeof plain.first) != 0)
                ck_abort_msg("they differ at length %zu, round %zu", count, round);
        }
}

static void run_blend(struct trial *trial)
{
    trial->kernels->blend(trial->first + trial->offset,
                          trial->second + random_below(&trial->seed, ALIGNMENTS), trial->count);
}

static void run_shift_colour(struct trial *trial)
{
    int shifts[3];
    for (int i = 0; i < 3; i++)
        shifts[i] = (int)random_below(&trial->seed, 600) - 300;
    trial->kernels->shift_colour(trial->first + trial->offset, trial->count, shifts[0], shifts[1],
                                 shifts[2]);
}

static void run_find_visible(struct trial *trial)
{
    size_t start;
    size_t end;
    trial->kernels->find_visible(trial->second + trial->offset, trial->count, &start, &end);
    trial->first[0] = (uint32_t)start;
    trial->first[1] = (uint32_t)end;
}

static void run_alpha_range(struct trial *trial)
{
    trial->kernels->alpha_range(trial->second + trial->offset, trial->count, &trial->first[0],
                                &trial->first[1]);
}

/* In place, as the decoder runs it. */
static void run_unfilter(struct trial *trial)
{
    uint32_t *row = trial->first + trial->offset;
    const uint8_t *filtered = (uint8_t *)row + random_below(&trial->seed, 4 * ALIGNMENTS);
    kernels_unfilter(trial->kernels, random_below(&trial->seed, FILTER_COUNT), row, filtered,
                     trial->second, trial->count);
}

static void run_subtract(struct trial *trial)
{
    trial->kernels->subtract((uint8_t *)trial->first + trial->offset, trial->second + trial->offset,
                             trial->third, trial->count, 3 + random_below(&trial->seed, 2));
}

static void (*const runs[])(struct trial *) = {run_blend,       run_shift_colour, run_find_visible,
                                               run_alpha_range, run_unfilter,     run_subtract};

START_TEST(fast_kernel_equals_plain)
{
    compare_with_plain(runs[_i]);
}
END_TEST

static uint32_t blend_by_formula(uint32_t under, uint32_t over)
{
    unsigned alpha = pixel_alpha(over);
    if (alpha == 0 || alpha == 255)
        return alpha ? over : under;
    uint32_t mixed = 0;
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        unsigned top = channel == CHANNEL_ALPHA ? 255 : pixel_channel(over, channel);
        mixed |= ((top * alpha >> 8) + (pixel_channel(under, channel) * (255 - alpha) >> 8))
                 << 8 * channel;
    }
    return mixed;
}

START_TEST(blend_follows_the_formula_for_every_alpha_and_level)
{
    const struct kernels *kernels = _i ? kernels_select() : &plain_kernels;
    for (unsigned alpha = 0; alpha < 256; alpha++) {
        uint32_t under[256];
        uint32_t over[256];
        uint32_t expected[256];
        for (unsigned level = 0; level < 256; level++) {
            under[level] = pixel_of(level, 255 - level, level * 7 % 256, level * 3 % 256);
            over[level] = pixel_of(level, level * 5 % 256, 255 - level, alpha);
            expected[level] = blend_by_formula(under[level], over[level]);
        }
        kernels->blend(under, over, 256);
        ck_assert_mem_eq(under, expected, sizeof under);
    }
}
END_TEST

START_TEST(plain_searches_give_known_answers)
{
    const uint32_t row[] = {0x00FFFFFF, 0x07000000, 0, 0xC8000000, 0};
    size_t start;
    size_t end;
    plain_kernels.find_visible(row, 5, &start, &end);
    ck_assert(start == 1 && end == 4);
    plain_kernels.find_visible(row, 1, &start, &end);
    ck_assert(start == 0 && end == 0);
    unsigned least;
    unsigned most;
    plain_kernels.alpha_range(row + 1, 3, &least, &most);
    ck_assert(least == 0 && most == 200);
    plain_kernels.alpha_range(row, 0, &least, &most);
    ck_assert(least == 255 && most == 0);
}
END_TEST

START_TEST(the_environment_can_turn_simd_off)
{
    unsetenv("TERRAC_SIMD");
    ck_assert_ptr_eq(kernels_select(), kernels_vector() ? kernels_vector() : &plain_kernels);
    setenv("TERRAC_SIMD", "off", 1);
    ck_assert_ptr_eq(kernels_select(), &plain_kernels);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, fast_kernel_equals_plain, 0, sizeof runs / sizeof *runs);
    tcase_add_loop_test(tests, blend_follows_the_formula_for_every_alpha_and_level, 0, 2);
    tcase_add_test(tests, plain_searches_give_known_answers);
    tcase_add_test(tests, the_environment_can_turn_simd_off);
}
