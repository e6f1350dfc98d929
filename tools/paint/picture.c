#include "picture.h"

#include <stdio.h>
#include <stdlib.h>

struct color ramp_at(struct ramp ramp, double tone)
{
    return color_mix(color_of(ramp.middle, 1), color_of(tone < 0 ? ramp.dark : ramp.light, 1),
                     lesser(fabs(tone), 1.3));
}

struct color color_over(struct color top, struct color bottom)
{
    if (top.alpha <= 0)
        return bottom;
    double alpha = top.alpha + bottom.alpha * (1 - top.alpha);
    struct color result = color_mix(bottom, top, top.alpha / alpha);
    result.alpha = alpha;
    return result;
}

void *allocate(int count, size_t size)
{
    void *memory = calloc((size_t)count, size);
    if (!memory) {
        (void)fputs("paint: error: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

struct picture picture_new(int width, int height)
{
    return (struct picture){width, height, allocate(width * height, sizeof(struct color))};
}
