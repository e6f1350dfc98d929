/* The kernels in WebAssembly's SIMD, four pixels at a time. The plain ones finish each row. */
#include "image/kernels/kernels.h"

#ifdef KERNELS_SIMD128

#include "base/numbers.h"

#include <string.h>
#include <wasm_simd128.h>

enum { GROUP = 4 };

static inline v128_t alpha_bits(void)
{
    return wasm_u32x4_const_splat(0xFF000000);
}

static inline v128_t clear_lanes(v128_t group)
{
    return wasm_i32x4_eq(group & alpha_bits(), wasm_i32x4_const_splat(0));
}

static inline v128_t opaque_lanes(v128_t group)
{
    return wasm_i32x4_eq(group & alpha_bits(), alpha_bits());
}

/* Each byte times its pixel's weight, over 256. `weight` has it in both words of the pixel. */
static inline v128_t weigh(v128_t group, v128_t weight)
{
    const v128_t low_bytes = wasm_u16x8_const_splat(255);
    return wasm_u16x8_shr(wasm_i16x8_mul(group & low_bytes, weight), 8) |
           (wasm_i16x8_mul(wasm_u16x8_shr(group, 8), weight) & ~low_bytes);
}

static inline v128_t blend_group(v128_t under, v128_t over)
{
    v128_t alpha = wasm_u32x4_shr(over, 24);
    v128_t weight = alpha | wasm_i32x4_shl(alpha, 16);
    v128_t mixed = wasm_i8x16_add(weigh(over | alpha_bits(), weight),
                                  weigh(under, weight ^ wasm_u16x8_const_splat(255)));
    mixed = wasm_v128_bitselect(over, mixed, opaque_lanes(over));
    return wasm_v128_bitselect(under, mixed, clear_lanes(over));
}

/* The last group overlaps the one before it, so it is worked out first. */
static void blend(uint32_t *under, const uint32_t *over, size_t count)
{
    if (count < GROUP) {
        plain_kernels.blend(under, over, count);
        return;
    }
    size_t last = count - GROUP;
    v128_t tail = blend_group(wasm_v128_load(under + last), wasm_v128_load(over + last));
    for (size_t i = 0; i < last; i += GROUP) {
        v128_t top = wasm_v128_load(over + i);
        if (!wasm_v128_any_true(~top & alpha_bits()))
            wasm_v128_store(under + i, top);
        else if (wasm_v128_any_true(top & alpha_bits()))
            wasm_v128_store(under + i, blend_group(wasm_v128_load(under + i), top));
    }
    wasm_v128_store(under + last, tail);
}

static inline v128_t positive_parts(int red, int green, int blue)
{
    return wasm_i32x4_splat(int_clamp(red, 0, 255) | int_clamp(green, 0, 255) << 8 |
                            int_clamp(blue, 0, 255) << 16);
}

static void shift_colour(uint32_t *pixels, size_t count, int red, int green, int blue)
{
    v128_t gain = positive_parts(red, green, blue);
    v128_t loss = positive_parts(-int_max(red, -255), -int_max(green, -255), -int_max(blue, -255));
    size_t i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        v128_t group = wasm_v128_load(pixels + i);
        v128_t moved = wasm_u8x16_sub_sat(wasm_u8x16_add_sat(group, gain), loss);
        wasm_v128_store(pixels + i, wasm_v128_bitselect(group, moved, clear_lanes(group)));
    }
    plain_kernels.shift_colour(pixels + i, count - i, red, green, blue);
}

static inline bool is_clear(const uint32_t *group)
{
    return !wasm_v128_any_true(wasm_v128_load(group) & alpha_bits());
}

static void find_visible(const uint32_t *pixels, size_t count, size_t *start, size_t *end)
{
    while (count >= GROUP && is_clear(pixels + count - GROUP))
        count -= GROUP;
    size_t first = 0;
    while (first + GROUP <= count && is_clear(pixels + first))
        first += GROUP;
    plain_kernels.find_visible(pixels + first, count - first, start, end);
    if (*end) {
        *start += first;
        *end += first;
    }
}

static void alpha_range(const uint32_t *pixels, size_t count, unsigned *least, unsigned *most)
{
    if (count < GROUP) {
        plain_kernels.alpha_range(pixels, count, least, most);
        return;
    }
    v128_t low = wasm_v128_load(pixels + count - GROUP);
    v128_t high = low;
    for (size_t i = 0; i + GROUP < count; i += GROUP) {
        low = wasm_u8x16_min(low, wasm_v128_load(pixels + i));
        high = wasm_u8x16_max(high, wasm_v128_load(pixels + i));
    }
    uint32_t extremes[2 * GROUP];
    wasm_v128_store(extremes, low);
    wasm_v128_store(extremes + GROUP, high);
    plain_kernels.alpha_range(extremes, sizeof extremes / sizeof *extremes, least, most);
}

/* Paeth's choice is the lesser of left and above, the greater, or the corner, by where
 * 3 * corner - left - above lies. Each channel is in a word. */
static inline v128_t paeth(v128_t left, v128_t up, v128_t corner)
{
    v128_t thrice = wasm_i16x8_add(corner, wasm_i16x8_shl(corner, 1));
    v128_t pivot = wasm_i16x8_sub(wasm_i16x8_sub(thrice, up), left);
    v128_t lesser = wasm_i16x8_min(left, up);
    v128_t greater = wasm_i16x8_max(left, up);
    v128_t choice = wasm_v128_bitselect(corner, lesser, wasm_i16x8_gt(greater, pivot));
    return wasm_v128_bitselect(choice, greater, wasm_i16x8_gt(pivot, lesser));
}

static inline v128_t load_as_words(const void *pixel)
{
    return wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(pixel));
}

/* For the filters in which each pixel waits for the one to its left. */
__attribute__((always_inline)) static inline void
unfilter_in_turn(enum png_filter filter, uint32_t *row, const uint8_t *filtered,
                 const uint32_t *above, size_t count)
{
    v128_t left = wasm_i16x8_const_splat(0);
    v128_t corner = left;
    for (size_t i = 0; i < count; i++) {
        v128_t up = load_as_words(above + i);
        v128_t expected = filter == FILTER_PAETH     ? paeth(left, up, corner)
                          : filter == FILTER_AVERAGE ? wasm_u16x8_shr(wasm_i16x8_add(left, up), 1)
                                                     : left;
        left = wasm_i8x16_add(expected, load_as_words(filtered + 4 * i));
        row[i] = wasm_u32x4_extract_lane(wasm_u8x16_narrow_i16x8(left, left), 0);
        corner = up;
    }
}

static void unfilter_up(uint32_t *row, const uint8_t *filtered, const uint32_t *above, size_t count)
{
    size_t i = 0;
    for (; i + GROUP <= count; i += GROUP)
        wasm_v128_store(
            row + i, wasm_i8x16_add(wasm_v128_load(filtered + 4 * i), wasm_v128_load(above + i)));
    kernels_unfilter(&plain_kernels, FILTER_UP, row + i, filtered + 4 * i, above + i, count - i);
}

static void unfilter_sub(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                         size_t count)
{
    unfilter_in_turn(FILTER_SUB, row, filtered, above, count);
}

static void unfilter_average(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                             size_t count)
{
    unfilter_in_turn(FILTER_AVERAGE, row, filtered, above, count);
}

static void unfilter_paeth(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                           size_t count)
{
    unfilter_in_turn(FILTER_PAETH, row, filtered, above, count);
}

static void subtract(uint8_t *out, const uint32_t *pixels, const uint32_t *reference, size_t count,
                     unsigned channels)
{
    size_t i = 0;
    /* Each store has 16 bytes, which must all fall inside the row. */
    for (; (count - i) * channels >= sizeof(v128_t); i += GROUP) {
        v128_t group = wasm_i8x16_sub(wasm_v128_load(pixels + i), wasm_v128_load(reference + i));
        if (channels == 3)
            group = wasm_i8x16_shuffle(group, group, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0,
                                       0, 0);
        wasm_v128_store(out + i * channels, group);
    }
    plain_kernels.subtract(out + i * channels, pixels + i, reference + i, count - i, channels);
}

const struct kernels *kernels_vector(void)
{
    static const struct kernels kernels = {
        .name = "simd128",
        .blend = blend,
        .shift_colour = shift_colour,
        .find_visible = find_visible,
        .alpha_range = alpha_range,
        .unfilter = {NULL, unfilter_sub, unfilter_up, unfilter_average, unfilter_paeth},
        .subtract = subtract,
    };
    return &kernels;
}

#endif
