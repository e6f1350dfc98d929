/* The kernels in AVX2. A row's last group of 8 pixels overlaps the group before it where the row
 * is long enough, since masked stores are slow on AMD's processors. */
#include "image/kernels/kernels.h"

#ifdef KERNELS_AVX2

#include "base/numbers.h"

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))

enum { GROUP = 8, WHOLE_GROUP = (1 << GROUP) - 1 };

AVX2 static inline __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

AVX2 static inline void store(void *to, __m256i group)
{
    _mm256_storeu_si256(to, group);
}

AVX2 static inline __m256i alpha_bits(void)
{
    return _mm256_set1_epi32((int)0xFF000000);
}

AVX2 static inline __m256i clear_lanes(__m256i group)
{
    return _mm256_cmpeq_epi32(_mm256_and_si256(group, alpha_bits()), _mm256_setzero_si256());
}

AVX2 static inline __m256i blend_group(__m256i under, __m256i over)
{
    const __m256i low_bytes = _mm256_set1_epi16(255);
    /* A weight in the high byte of a word makes the product's high word the game's `>> 8`. */
    __m256i alpha = _mm256_and_si256(over, alpha_bits());
    __m256i weight = _mm256_or_si256(alpha, _mm256_srli_epi32(alpha, 16));
    __m256i rest = _mm256_xor_si256(weight, _mm256_set1_epi16((short)0xFF00));
    __m256i top = _mm256_or_si256(over, alpha_bits());
    __m256i even = _mm256_add_epi16(_mm256_mulhi_epu16(_mm256_and_si256(top, low_bytes), weight),
                                    _mm256_mulhi_epu16(_mm256_and_si256(under, low_bytes), rest));
    __m256i odd = _mm256_add_epi16(_mm256_mulhi_epu16(_mm256_srli_epi16(top, 8), weight),
                                   _mm256_mulhi_epu16(_mm256_srli_epi16(under, 8), rest));
    __m256i mixed = _mm256_or_si256(even, _mm256_slli_epi16(odd, 8));
    mixed = _mm256_blendv_epi8(mixed, over, _mm256_cmpeq_epi32(alpha, alpha_bits()));
    return _mm256_blendv_epi8(mixed, under, clear_lanes(over));
}

AVX2 static void blend(uint32_t *under, const uint32_t *over, size_t count)
{
    if (count < GROUP) {
        __m256i lanes = _mm256_cmpgt_epi32(_mm256_set1_epi32((int)count),
                                           _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        _mm256_maskstore_epi32((int *)under, lanes,
                               blend_group(_mm256_maskload_epi32((const int *)under, lanes),
                                           _mm256_maskload_epi32((const int *)over, lanes)));
        return;
    }
    size_t last = count - GROUP;
    __m256i tail = load(over + last);
    if (!_mm256_testc_si256(tail, alpha_bits()))
        tail = blend_group(load(under + last), tail);
    for (size_t i = 0; i < last; i += GROUP) {
        __m256i top = load(over + i);
        if (_mm256_testc_si256(top, alpha_bits()))
            store(under + i, top);
        else if (!_mm256_testz_si256(top, alpha_bits()))
            store(under + i, blend_group(load(under + i), top));
    }
    store(under + last, tail);
}

AVX2 static inline __m256i positive_parts(int red, int green, int blue)
{
    return _mm256_set1_epi32(int_max(red, 0) | int_max(green, 0) << 8 | int_max(blue, 0) << 16);
}

AVX2 static void shift_colour(uint32_t *pixels, size_t count, int red, int green, int blue)
{
    red = int_clamp(red, -255, 255);
    green = int_clamp(green, -255, 255);
    blue = int_clamp(blue, -255, 255);
    __m256i gain = positive_parts(red, green, blue);
    __m256i loss = positive_parts(-red, -green, -blue);
    size_t i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        __m256i group = load(pixels + i);
        __m256i moved = _mm256_subs_epu8(_mm256_adds_epu8(group, gain), loss);
        store(pixels + i, _mm256_blendv_epi8(moved, group, clear_lanes(group)));
    }
    plain_kernels.shift_colour(pixels + i, count - i, red, green, blue);
}

/* One bit for each pixel of the group. */
AVX2 static inline unsigned visible_bits(const uint32_t *group)
{
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(clear_lanes(load(group)))) ^
           WHOLE_GROUP;
}

AVX2 static void find_visible(const uint32_t *pixels, size_t count, size_t *start, size_t *end)
{
    if (count < GROUP) {
        plain_kernels.find_visible(pixels, count, start, end);
        return;
    }
    size_t last = count - GROUP;
    size_t i = 0;
    unsigned bits = visible_bits(pixels);
    while (!bits && i < last) {
        i = i + GROUP < last ? i + GROUP : last;
        bits = visible_bits(pixels + i);
    }
    if (!bits) {
        *start = *end = 0;
        return;
    }
    *start = i + (size_t)__builtin_ctz(bits);
    for (i = last, bits = visible_bits(pixels + i); !bits; bits = visible_bits(pixels + i))
        i = i > GROUP ? i - GROUP : 0;
    *end = i + (size_t)(32 - __builtin_clz(bits));
}

/* The least alpha of a group. */
AVX2 static inline unsigned least_alpha(__m256i group)
{
    __m128i half = _mm_min_epu8(_mm256_castsi256_si128(group), _mm256_extracti128_si256(group, 1));
    half = _mm_or_si128(half, _mm_set1_epi32(0xFFFF));
    return (unsigned)_mm_extract_epi8(_mm_minpos_epu16(half), 1);
}

AVX2 static void alpha_range(const uint32_t *pixels, size_t count, unsigned *least, unsigned *most)
{
    if (count < GROUP) {
        plain_kernels.alpha_range(pixels, count, least, most);
        return;
    }
    __m256i low = load(pixels + count - GROUP);
    __m256i high = low;
    for (size_t i = 0; i + GROUP < count; i += GROUP) {
        low = _mm256_min_epu8(low, load(pixels + i));
        high = _mm256_max_epu8(high, load(pixels + i));
    }
    *least = least_alpha(low);
    *most = 255 - least_alpha(_mm256_xor_si256(high, alpha_bits()));
}

AVX2 static inline __m128i load_pixel(const void *from)
{
    int pixel;
    memcpy(&pixel, from, sizeof pixel);
    return _mm_cvtsi32_si128(pixel);
}

AVX2 static inline uint32_t first_pixel(__m128i group)
{
    return (uint32_t)_mm_cvtsi128_si32(group);
}

AVX2 static void unfilter_sub(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                              size_t count)
{
    (void)above;
    __m128i left = _mm_setzero_si128();
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        __m128i sums = _mm_loadu_si128((const void *)(filtered + 4 * i));
        sums = _mm_add_epi8(sums, _mm_slli_si128(sums, 4));
        sums = _mm_add_epi8(sums, _mm_slli_si128(sums, 8));
        sums = _mm_add_epi8(sums, left);
        _mm_storeu_si128((void *)(row + i), sums);
        left = _mm_shuffle_epi32(sums, 0xFF);
    }
    for (; i < count; i++) {
        left = _mm_add_epi8(left, load_pixel(filtered + 4 * i));
        row[i] = first_pixel(left);
    }
}

AVX2 static void unfilter_up(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                             size_t count)
{
    size_t i = 0;
    for (; i + GROUP <= count; i += GROUP)
        store(row + i, _mm256_add_epi8(load(filtered + 4 * i), load(above + i)));
    for (; i < count; i++)
        row[i] = first_pixel(_mm_add_epi8(load_pixel(filtered + 4 * i), load_pixel(above + i)));
}

/* The processor's mean rounds up, so the mean of the complements rounds the right way. */
AVX2 static void unfilter_average(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                                  size_t count)
{
    __m128i not_left = _mm_set1_epi8(-1);
    for (size_t i = 0; i < count; i++) {
        __m128i not_above = _mm_cvtsi32_si128((int)~above[i]);
        not_left = _mm_sub_epi8(_mm_avg_epu8(not_left, not_above), load_pixel(filtered + 4 * i));
        row[i] = ~first_pixel(not_left);
    }
}

/* Paeth's choice is the lesser of left and above, the greater, or the corner, by where
 * 3 * corner - left - above lies. That form has the shortest wait for the pixel to the left. */
AVX2 static void unfilter_paeth(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                                size_t count)
{
    __m128i left = _mm_setzero_si128();
    __m128i corner = left;
    for (size_t i = 0; i < count; i++) {
        __m128i up = _mm_cvtepu8_epi16(load_pixel(above + i));
        __m128i known = _mm_sub_epi16(_mm_mullo_epi16(corner, _mm_set1_epi16(3)), up);
        __m128i pivot = _mm_sub_epi16(known, left);
        __m128i lesser = _mm_min_epi16(left, up);
        __m128i greater = _mm_max_epi16(left, up);
        __m128i choice = _mm_blendv_epi8(lesser, corner, _mm_cmpgt_epi16(greater, pivot));
        choice = _mm_blendv_epi8(greater, choice, _mm_cmpgt_epi16(pivot, lesser));
        left = _mm_add_epi8(choice, _mm_cvtepu8_epi16(load_pixel(filtered + 4 * i)));
        row[i] = first_pixel(_mm_packus_epi16(left, left));
        corner = up;
    }
}

AVX2 static void subtract(uint8_t *out, const uint32_t *pixels, const uint32_t *reference,
                          size_t count, unsigned channels)
{
    const __m256i without_alpha = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1));
    const __m256i join_halves = _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 7, 7);
    size_t i = 0;
    /* Each store has 32 bytes, which must all fall inside the row. */
    for (; (count - i) * channels >= sizeof(__m256i); i += GROUP) {
        __m256i group = _mm256_sub_epi8(load(pixels + i), load(reference + i));
        if (channels == 3)
            group =
                _mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(group, without_alpha), join_halves);
        store(out + i * channels, group);
    }
    plain_kernels.subtract(out + i * channels, pixels + i, reference + i, count - i, channels);
}

const struct kernels *kernels_vector(void)
{
    static const struct kernels kernels = {
        .name = "avx2",
        .blend = blend,
        .shift_colour = shift_colour,
        .find_visible = find_visible,
        .alpha_range = alpha_range,
        .unfilter = {NULL, unfilter_sub, unfilter_up, unfilter_average, unfilter_paeth},
        .subtract = subtract,
    };
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#endif
