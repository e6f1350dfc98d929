/* The deflater's two hot loops in NEON. They are inlined there, so that its bit writer stays in
 * registers, and they give the same bytes as its plain loops. */
#ifndef TERRAC_IMAGE_KERNELS_NEON_DEFLATE_H
#define TERRAC_IMAGE_KERNELS_NEON_DEFLATE_H

#include "image/kernels/kernels.h"

#ifdef KERNELS_NEON

#include <arm_neon.h>

#define NEON_INLINE static inline __attribute__((always_inline))

enum { NEON_BYTES = 16 };

/* Four bits for each byte that differs. */
NEON_INLINE uint64_t neon_differences(const uint8_t *first, const uint8_t *second)
{
    uint16x8_t equal = vreinterpretq_u16_u8(vceqq_u8(vld1q_u8(first), vld1q_u8(second)));
    return ~vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(equal, 4)), 0);
}

/* How many of the `most` bytes from `here` equal those from `earlier`. `most` is 16 or more. */
NEON_INLINE size_t neon_common_length(const uint8_t *here, const uint8_t *earlier, size_t most)
{
    size_t last = most - NEON_BYTES;
    uint64_t differences;
    for (size_t at = 0; at < last; at += NEON_BYTES)
        if ((differences = neon_differences(here + at, earlier + at)))
            return at + (size_t)__builtin_ctzll(differences) / 4;
    differences = neon_differences(here + last, earlier + last);
    return differences ? last + (size_t)__builtin_ctzll(differences) / 4 : most;
}

/* Each byte's Huffman code, with a 1 above it to mark its length, split into two bytes. */
struct neon_codes {
    uint8_t low[256], high[256];
};

NEON_INLINE void neon_codes_init(struct neon_codes *codes, const uint32_t *bits,
                                 const uint8_t *lengths)
{
    for (size_t i = 0; i < sizeof codes->low; i++) {
        uint32_t marked = bits[i] | 1U << lengths[i];
        codes->low[i] = (uint8_t)marked;
        codes->high[i] = (uint8_t)(marked >> 8);
    }
}

/* One instruction reaches 64 entries, and leaves alone the lanes whose index is past them. */
NEON_INLINE uint8x16_t neon_look_up(const uint8_t table[256], uint8x16_t indexes)
{
    uint8x16_t found = vqtbl4q_u8(vld1q_u8_x4(table), indexes);
#pragma GCC unroll 3
    for (int start = 64; start < 256; start += 64)
        found = vqtbx4q_u8(found, vld1q_u8_x4(table + start),
                           vsubq_u8(indexes, vdupq_n_u8((uint8_t)start)));
    return found;
}

/* The codes of 16 bytes, four to a word. */
struct neon_words {
    uint64_t bits[4];
    unsigned lengths[4];
};

/* A code that lies in the low half of a lane, with its mark, has a length of 31 less its leading
 * zeros. The code that follows takes the place of that mark, and brings its own. */
NEON_INLINE uint32x4_t neon_join_pairs(uint16x8_t marked)
{
    uint32x4_t pairs = vreinterpretq_u32_u16(marked);
    uint32x4_t first = vandq_u32(pairs, vdupq_n_u32(0xFFFF));
    int32x4_t length = vreinterpretq_s32_u32(vsubq_u32(vdupq_n_u32(31), vclzq_u32(first)));
    return vaddq_u32(first, vshlq_u32(vsubq_u32(vshrq_n_u32(pairs, 16), vdupq_n_u32(1)), length));
}

NEON_INLINE struct neon_words neon_encode(const struct neon_codes *codes, const uint8_t *bytes)
{
    uint8x16_t indexes = vld1q_u8(bytes);
    uint8x16_t low = neon_look_up(codes->low, indexes);
    uint8x16_t high = neon_look_up(codes->high, indexes);
    uint32x4_t front = neon_join_pairs(vreinterpretq_u16_u8(vzip1q_u8(low, high)));
    uint32x4_t back = neon_join_pairs(vreinterpretq_u16_u8(vzip2q_u8(low, high)));

    uint32x4_t first = vuzp1q_u32(front, back);
    uint32x4_t second = vuzp2q_u32(front, back);
    uint32x4_t first_length = vsubq_u32(vdupq_n_u32(31), vclzq_u32(first));
    uint32x4_t second_length = vsubq_u32(vdupq_n_u32(31), vclzq_u32(second));
    first = veorq_u32(first, vshlq_u32(vdupq_n_u32(1), vreinterpretq_s32_u32(first_length)));
    second = veorq_u32(second, vshlq_u32(vdupq_n_u32(1), vreinterpretq_s32_u32(second_length)));

    /* A shift reads only the lowest byte of its count. */
    int64x2_t front_shifts = vreinterpretq_s64_u32(vzip1q_u32(first_length, first_length));
    int64x2_t back_shifts = vreinterpretq_s64_u32(vzip2q_u32(first_length, first_length));
    struct neon_words words;
    vst1q_u64(words.bits, vaddw_u32(vshlq_u64(vmovl_u32(vget_low_u32(second)), front_shifts),
                                    vget_low_u32(first)));
    vst1q_u64(words.bits + 2,
              vaddw_high_u32(vshlq_u64(vmovl_high_u32(second), back_shifts), first));
    vst1q_u32(words.lengths, vaddq_u32(first_length, second_length));
    return words;
}

#endif
#endif
