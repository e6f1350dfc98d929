/* The geometry of the hex grid, and of its picture. */
#ifndef TERRAC_MAP_HEX_H
#define TERRAC_MAP_HEX_H

#include "base/numbers.h"
#include "base/slice.h"

/* Clockwise from north, so that a rotation is an addition. */
enum hex_dir { HEX_N, HEX_NE, HEX_SE, HEX_S, HEX_SW, HEX_NW, HEX_DIR_COUNT };

/* Column and row in the map file, border included. Even columns sit half a hex lower. */
struct hex {
    int x, y;
};

/* A rule's step from its origin to a tile. Here odd columns sit half a hex lower. */
struct hex_offset {
    int x, y;
};

enum {
    HEX_SIZE_PX = 72, /* the side of a hex's box, and the step between rows */
    HEX_COLUMN_PX = 54,
    /* The picture cuts the border ring in half. */
    PICTURE_CROP_X_PX = 27,
    PICTURE_CROP_Y_PX = 36,
};

struct hex hex_neighbor(struct hex from, enum hex_dir dir);
int hex_distance(struct hex a, struct hex b);

static inline enum hex_dir hex_dir_opposite(enum hex_dir dir)
{
    return (enum hex_dir)((dir + 3) % HEX_DIR_COUNT);
}

/* "n", "ne" and so on. */
const char *hex_dir_name(enum hex_dir dir);
bool hex_dir_parse(struct slice name, enum hex_dir *dir);

static inline bool hex_equals(struct hex a, struct hex b)
{
    return a.x == b.x && a.y == b.y;
}

/* Two orders, for comparison functions: row by row, and column by column. */
static inline int hex_order_by_row(struct hex a, struct hex b)
{
    return a.y != b.y ? order_of(a.y, b.y) : order_of(a.x, b.x);
}

static inline int hex_order_by_column(struct hex a, struct hex b)
{
    return a.x != b.x ? order_of(a.x, b.x) : order_of(a.y, b.y);
}

static inline bool hex_is_low(struct hex hex)
{
    return !(hex.x & 1);
}

/* Where a tile lands, given its rule's origin. */
static inline struct hex hex_shift(struct hex origin, struct hex_offset by)
{
    int correction = by.x & 1 ? hex_is_low(origin) - (by.x < 0) : 0;
    return (struct hex){origin.x + by.x, origin.y + by.y + correction};
}

/* The origin from which a tile lands on `hex`. */
static inline struct hex hex_unshift(struct hex hex, struct hex_offset by)
{
    return hex_shift(hex, (struct hex_offset){-by.x, -by.y});
}

/* The top left of the hex's box in the map's picture. */
static inline int hex_left_px(struct hex hex)
{
    return hex.x * HEX_COLUMN_PX - PICTURE_CROP_X_PX;
}

static inline int hex_top_px(struct hex hex)
{
    return hex.y * HEX_SIZE_PX + (hex_is_low(hex) ? HEX_SIZE_PX / 2 : 0) - PICTURE_CROP_Y_PX;
}

/* The clear pixels at each end of a row of the hex's box. The masks tile the plane exactly. */
static inline int hex_mask_inset_px(int row)
{
    int from_edge = row < HEX_SIZE_PX / 2 ? row : HEX_SIZE_PX - 1 - row;
    return HEX_SIZE_PX / 4 - (from_edge + 1) / 2;
}

/* The hex whose mask holds a pixel of the picture. It may lie off the map. */
struct hex hex_at_pixel(int x_px, int y_px);

#endif
