/* A rectangle of pixels, or of hexes. */
#ifndef TERRAC_BASE_RECT_H
#define TERRAC_BASE_RECT_H

#include "base/numbers.h"

#include <stdbool.h>

struct rect {
    int x, y, width, height;
};

static inline bool rect_contains(struct rect area, int x, int y)
{
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/* Its width and height are never negative. */
static inline struct rect rect_intersect(struct rect a, struct rect b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (struct rect){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                         int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

#endif
