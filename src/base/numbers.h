/* Integer helpers that C lacks. */
#ifndef TERRAC_BASE_NUMBERS_H
#define TERRAC_BASE_NUMBERS_H

#include <stdint.h>

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int least, int most)
{
    return int_min(int_max(value, least), most);
}

/* Rounds down, also below zero. The divisor is positive. */
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* -1, 0 or 1, for comparison functions. */
static inline int order_of(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* Rounded down, and the same on every machine. */
static inline int square_root(int64_t value)
{
    int64_t root = 0;
    for (int64_t bit = (int64_t)1 << 30; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= value)
            root += bit;
    return (int)root;
}

#endif
