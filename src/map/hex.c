#include "map/hex.h"

#include "base/numbers.h"

#include <stdlib.h>

static const char *const dir_names[HEX_DIR_COUNT] = {"n", "ne", "se", "s", "sw", "nw"};

struct hex hex_neighbor(struct hex from, enum hex_dir dir)
{
    static const struct hex steps[2][HEX_DIR_COUNT] = {
        {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}}, /* from a high column */
        {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}},   /* from a low column */
    };
    struct hex step = steps[hex_is_low(from)][dir];
    return (struct hex){from.x + step.x, from.y + step.y};
}

int hex_distance(struct hex a, struct hex b)
{
    int columns = abs(a.x - b.x);
    int half_rows = abs(2 * (a.y - b.y) + hex_is_low(a) - hex_is_low(b));
    return columns + int_max(0, (half_rows - columns) / 2);
}

const char *hex_dir_name(enum hex_dir dir)
{
    return dir_names[dir];
}

bool hex_dir_parse(struct slice name, enum hex_dir *dir)
{
    for (enum hex_dir known = HEX_N; known < HEX_DIR_COUNT; known++) {
        if (slice_is(name, dir_names[known])) {
            *dir = known;
            return true;
        }
    }
    return false;
}

static struct hex hex_in_column(int column, int y_px)
{
    struct hex hex = {column, 0};
    hex.y = floor_div(y_px - hex_top_px(hex), HEX_SIZE_PX);
    return hex;
}

struct hex hex_at_pixel(int x_px, int y_px)
{
    struct hex hex = hex_in_column(floor_div(x_px + PICTURE_CROP_X_PX, HEX_COLUMN_PX), y_px);
    bool inside = x_px - hex_left_px(hex) >= hex_mask_inset_px(y_px - hex_top_px(hex));
    return inside ? hex : hex_in_column(hex.x - 1, y_px);
}
