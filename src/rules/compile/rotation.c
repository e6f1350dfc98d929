#include "rules/compile/rotation.h"

#include "base/numbers.h"

static struct hex_offset offset_turn(struct hex_offset offset, unsigned sixths)
{
    int q = offset.x;
    int r = offset.y - offset.x / 2;
    while (sixths--) {
        int turned_q = -r;
        r += q;
        q = turned_q;
    }
    return (struct hex_offset){q, r + floor_div(q, 2)};
}

void tiles_turn(struct rule_tile *tiles, size_t count, unsigned sixths)
{
    int least_x = INT32_MAX;
    int least_half_row = INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        struct hex_offset turned = offset_turn(tiles[i].offset, sixths);
        tiles[i].offset = turned;
        least_x = int_min(least_x, turned.x);
        least_half_row = int_min(least_half_row, 2 * turned.y + (turned.x & 1));
    }
    if (least_x & 1 && least_half_row & 1 && least_x < 0)
        least_half_row += 2;
    if (least_x & 1 && !(least_half_row & 1) && least_x > 0)
        least_half_row -= 2;
    struct hex_offset back = {-least_x, -((least_half_row - 1) / 2)};
    for (size_t i = 0; i < count; i++) {
        /* Odd columns sit lower in an offset, but even ones do in a map, so add 1 to x. */
        struct hex moved = hex_shift((struct hex){tiles[i].offset.x + 1, tiles[i].offset.y}, back);
        tiles[i].offset = (struct hex_offset){moved.x - 1, moved.y};
    }
}

void image_base_turn(struct rule_image *image, unsigned sixths)
{
    /* Halves and quarters of these numbers are exact in a double. */
    const double middle_px = HEX_SIZE_PX / 2.0;
    double u = image->base_x - middle_px;
    double v = image->base_y - middle_px;
    while (sixths--) {
        double turned_u = u / 2 - 3 * v / 4;
        v = u + v / 2;
        u = turned_u;
    }
    image->base_x = (int32_t)(u + middle_px);
    image->base_y = (int32_t)(v + middle_px);
}
