/* Scanning text 16 bytes at a time, where the processor allows. */
#ifndef TERRAC_BASE_BYTES_H
#define TERRAC_BASE_BYTES_H

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* The first byte that is in `set`, or `end`. `set` is a short literal, so that this unrolls. */
__attribute__((always_inline)) static inline const char *bytes_find(const char *at, const char *end,
                                                                    const char *set)
{
    size_t count = strlen(set);
#ifdef __SSE2__
    for (; end - at >= 16; at += 16) {
        __m128i bytes = _mm_loadu_si128((const void *)at);
        __m128i hits = _mm_setzero_si128();
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++)
            hits = _mm_or_si128(hits, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(set[i])));
        unsigned mask = (unsigned)_mm_movemask_epi8(hits);
        if (mask)
            return at + __builtin_ctz(mask);
    }
#endif
    for (; at < end; at++) {
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++)
            if (*at == set[i])
                return at;
    }
    return end;
}

/* The first byte that is not a space, or `end`. */
static inline const char *bytes_skip_spaces(const char *at, const char *end)
{
#ifdef __SSE2__
    for (; end - at >= 16; at += 16) {
        __m128i spaces = _mm_cmpeq_epi8(_mm_loadu_si128((const void *)at), _mm_set1_epi8(' '));
        unsigned others = (unsigned)_mm_movemask_epi8(spaces) ^ 0xFFFF;
        if (others)
            return at + __builtin_ctz(others);
    }
#endif
    while (at < end && *at == ' ')
        at++;
    return at;
}

#endif
