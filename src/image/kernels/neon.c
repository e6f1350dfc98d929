/* The kernels in NEON, which every 64-bit ARM processor has. A vector holds a quad of 4 pixels,
 * or the alphas of a group of 8. */
#include "image/kernels/kernels.h"

#ifdef KERNELS_NEON

#include "image/bitmap.h"

#include <arm_neon.h>
#include <string.h>

enum { GROUP = 8, QUAD = 4 };

static inline uint8x16_t load_quad(const void *pixels)
{
    return vld1q_u8(pixels);
}

static inline uint64_t bytes_of(uint8x8_t lanes)
{
    return vget_lane_u64(vreinterpret_u64_u8(lanes), 0);
}

/* The game rounds each product down on its own. */
static inline uint8x16_t weigh(uint8x16_t levels, uint8x16_t weights)
{
    uint16x8_t front = vmull_u8(vget_low_u8(levels), vget_low_u8(weights));
    uint16x8_t back = vmull_high_u8(levels, weights);
    return vuzp2q_u8(vreinterpretq_u8_u16(front), vreinterpretq_u8_u16(back));
}

static inline uint8x16_t blend_quad(uint8x16_t under, uint8x16_t over)
{
    const uint8x16_t alpha_places = {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15};
    uint8x16_t alpha = vqtbl1q_u8(over, alpha_places);
    uint8x16_t rest = vmvnq_u8(alpha);
    uint8x16_t top = vorrq_u8(over, vreinterpretq_u8_u32(vdupq_n_u32(0xFF000000)));
    uint8x16_t mixed = vaddq_u8(weigh(top, alpha), weigh(under, rest));
    return vbslq_u8(vceqzq_u8(alpha), under, vbslq_u8(vceqzq_u8(rest), over, mixed));
}

static inline void blend_group(uint32_t *under, const uint32_t *over)
{
    uint8x16_t front = load_quad(over);
    uint8x16_t back = load_quad(over + QUAD);
    uint16x8_t high_halves = vuzp2q_u16(vreinterpretq_u16_u8(front), vreinterpretq_u16_u8(back));
    uint64_t alphas = bytes_of(vshrn_n_u16(high_halves, 8));
    if (alphas == 0)
        return;
    if (alphas != UINT64_MAX) {
        front = blend_quad(load_quad(under), front);
        back = blend_quad(load_quad(under + QUAD), back);
    }
    vst1q_u8((uint8_t *)under, front);
    vst1q_u8((uint8_t *)(under + QUAD), back);
}

static void blend(uint32_t *under, const uint32_t *over, size_t count)
{
    if (count < QUAD) {
        plain_kernels.blend(under, over, count);
        return;
    }
    /* The last four may overlap those before them, so they are blended first and stored last. */
    size_t last = count - QUAD;
    uint8x16_t tail = blend_quad(load_quad(under + last), load_quad(over + last));
    size_t i = 0;
    for (; i + QUAD < last; i += GROUP)
        blend_group(under + i, over + i);
    if (i < last)
        vst1q_u8((uint8_t *)(under + i), blend_quad(load_quad(under + i), load_quad(over + i)));
    vst1q_u8((uint8_t *)(under + last), tail);
}

static inline uint8x16_t positive_parts(int red, int green, int blue)
{
    int parts = int_max(red, 0) | int_max(green, 0) << 8 | int_max(blue, 0) << 16;
    return vreinterpretq_u8_s32(vdupq_n_s32(parts));
}

static void shift_colour(uint32_t *pixels, size_t count, int red, int green, int blue)
{
    red = int_clamp(red, -255, 255);
    green = int_clamp(green, -255, 255);
    blue = int_clamp(blue, -255, 255);
    uint8x16_t gain = positive_parts(red, green, blue);
    uint8x16_t loss = positive_parts(-red, -green, -blue);
    size_t i = 0;
    for (; i + QUAD <= count; i += QUAD) {
        uint32x4_t quad = vld1q_u32(pixels + i);
        uint8x16_t moved = vqsubq_u8(vqaddq_u8(vreinterpretq_u8_u32(quad), gain), loss);
        uint32x4_t is_visible = vtstq_u32(quad, vdupq_n_u32(0xFF000000));
        vst1q_u32(pixels + i, vbslq_u32(is_visible, vreinterpretq_u32_u8(moved), quad));
    }
    plain_kernels.shift_colour(pixels + i, count - i, red, green, blue);
}

static inline uint8x8_t alphas_of(const uint32_t *group)
{
    return vld4_u8((const uint8_t *)group).val[CHANNEL_ALPHA];
}

static void find_visible(const uint32_t *pixels, size_t count, size_t *start, size_t *end)
{
    if (count < GROUP) {
        plain_kernels.find_visible(pixels, count, start, end);
        return;
    }
    size_t last = count - GROUP;
    size_t i = 0;
    uint64_t alphas;
    while (!(alphas = bytes_of(alphas_of(pixels + i))) && i < last)
        i = i + GROUP < last ? i + GROUP : last;
    if (!alphas) {
        *start = *end = 0;
        return;
    }
    *start = i + (size_t)__builtin_ctzll(alphas) / 8;
    for (i = last; !(alphas = bytes_of(alphas_of(pixels + i)));)
        i = i > GROUP ? i - GROUP : 0;
    *end = i + GROUP - (size_t)__builtin_clzll(alphas) / 8;
}

static void alpha_range(const uint32_t *pixels, size_t count, unsigned *least, unsigned *most)
{
    if (count < GROUP) {
        plain_kernels.alpha_range(pixels, count, least, most);
        return;
    }
    uint8x8_t low = alphas_of(pixels + count - GROUP);
    uint8x8_t high = low;
    for (size_t i = 0; i + GROUP < count; i += GROUP) {
        uint8x8_t alphas = alphas_of(pixels + i);
        low = vmin_u8(low, alphas);
        high = vmax_u8(high, alphas);
    }
    *least = vminv_u8(low);
    *most = vmaxv_u8(high);
}

static inline uint8x8_t load_pixel(const void *from)
{
    uint32_t pixel;
    memcpy(&pixel, from, sizeof pixel);
    return vreinterpret_u8_u32(vdup_n_u32(pixel));
}

static inline uint32_t first_pixel(uint8x8_t lanes)
{
    return vget_lane_u32(vreinterpret_u32_u8(lanes), 0);
}

static void unfilter_sub(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                         size_t count)
{
    (void)above;
    const uint8x16_t zero = vdupq_n_u8(0);
    uint8x16_t left = zero;
    size_t i = 0;
    for (; i + QUAD <= count; i += QUAD) {
        uint8x16_t sums = load_quad(filtered + 4 * i);
        sums = vaddq_u8(sums, vextq_u8(zero, sums, 12));
        sums = vaddq_u8(sums, vextq_u8(zero, sums, 8));
        sums = vaddq_u8(sums, left);
        vst1q_u8((uint8_t *)(row + i), sums);
        left = vreinterpretq_u8_u32(vdupq_laneq_u32(vreinterpretq_u32_u8(sums), 3));
    }
    for (uint8x8_t pixel = vget_low_u8(left); i < count; i++) {
        pixel = vadd_u8(pixel, load_pixel(filtered + 4 * i));
        row[i] = first_pixel(pixel);
    }
}

static void unfilter_up(uint32_t *row, const uint8_t *filtered, const uint32_t *above, size_t count)
{
    size_t i = 0;
    for (; i + QUAD <= count; i += QUAD)
        vst1q_u8((uint8_t *)(row + i), vaddq_u8(load_quad(filtered + 4 * i), load_quad(above + i)));
    for (; i < count; i++)
        row[i] = first_pixel(vadd_u8(load_pixel(filtered + 4 * i), load_pixel(above + i)));
}

static void unfilter_average(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                             size_t count)
{
    uint8x8_t left = vdup_n_u8(0);
    for (size_t i = 0; i < count; i++) {
        left = vadd_u8(vhadd_u8(left, load_pixel(above + i)), load_pixel(filtered + 4 * i));
        row[i] = first_pixel(left);
    }
}

/* The distance from the corner may pass 255, but capped it still loses to the other two. */
static void unfilter_paeth(uint32_t *row, const uint8_t *filtered, const uint32_t *above,
                           size_t count)
{
    uint8x8_t left = vdup_n_u8(0);
    uint8x8_t corner = left;
    for (size_t i = 0; i < count; i++) {
        uint8x8_t up = load_pixel(above + i);
        uint8x8_t from_left = vabd_u8(up, corner);
        uint8x8_t from_above = vabd_u8(left, corner);
        uint8x8_t from_corner = vqmovn_u16(vabdq_u16(vaddl_u8(left, up), vshll_n_u8(corner, 1)));
        uint8x8_t nearer = vbsl_u8(vcle_u8(from_left, from_above), left, up);
        uint8x8_t choice =
            vbsl_u8(vcle_u8(vmin_u8(from_left, from_above), from_corner), nearer, corner);
        left = vadd_u8(choice, load_pixel(filtered + 4 * i));
        row[i] = first_pixel(left);
        corner = up;
    }
}

static void subtract(uint8_t *out, const uint32_t *pixels, const uint32_t *reference, size_t count,
                     unsigned channels)
{
    const uint8x16_t without_alpha = {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    const uint8x16_t with_alpha = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint8x16_t places = channels == 3 ? without_alpha : with_alpha;
    size_t i = 0;
    /* Each store has 16 bytes, which must all fall inside the row. */
    for (; i + GROUP <= count; i += QUAD, out += QUAD * channels)
        vst1q_u8(out,
                 vqtbl1q_u8(vsubq_u8(load_quad(pixels + i), load_quad(reference + i)), places));
    plain_kernels.subtract(out, pixels + i, reference + i, count - i, channels);
}

const struct kernels *kernels_vector(void)
{
    static const struct kernels kernels = {
        .name = "neon",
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
