#include "tile.h"

#include <stdlib.h>

struct spot spot_of_pixel(int column, int row, uint32_t variation_seed)
{
    return (struct spot){column + 0.5 - HEX_HALF_PX, row + 0.5 - HEX_HALF_PX, variation_seed};
}

struct spot spot_moved(struct spot spot, double x, double y)
{
    return (struct spot){spot.x + x, spot.y + y, spot.variation_seed};
}

bool hex_has_pixel(int column, int row)
{
    int first = 18 - ((row < HEX_HALF_PX ? row : HEX_PX - 1 - row) + 1) / 2;
    return column >= first && column < HEX_PX - first;
}

/* `reach_px` is how far the node's influence shows. */
static uint32_t node_seed(struct spot spot, int pattern, int x, int y, int reach_px)
{
    bool inside = abs(y) + reach_px < HEX_HALF_PX && 2 * (abs(x) + reach_px) + abs(y) < HEX_PX;
    int within_column = wrap(x, HEX_COLUMN_PX);
    int columns = (x - within_column) / HEX_COLUMN_PX;
    int place = within_column + HEX_COLUMN_PX * wrap(y - HEX_HALF_PX * columns, HEX_PX);
    return seed_branch(inside ? spot.variation_seed : 0, place + 8192 * pattern);
}

double tile_noise(struct spot spot, int pattern, int spacing_x, int spacing_y)
{
    int left = spacing_x * round_down(spot.x / spacing_x);
    int top = spacing_y * round_down(spot.y / spacing_y);
    int reach_px = (spacing_x + spacing_y) / 3;
    double values[4];
    for (int corner = 0; corner < 4; corner++) {
        uint32_t seed = node_seed(spot, pattern, left + corner % 2 * spacing_x,
                                  top + corner / 2 * spacing_y, reach_px);
        values[corner] = seed / 2147483648.0 - 1;
    }
    double across = ease(0, spacing_x, spot.x - left);
    return mix(mix(values[0], values[1], across), mix(values[2], values[3], across),
               ease(0, spacing_y, spot.y - top));
}

struct cell tile_cell(struct spot spot, int pattern, int spacing_x, int spacing_y)
{
    struct cell cell = {0};
    double nearest = 1e9;
    double second = 1e9;
    for (int i = 0; i < 9; i++) {
        int x = spacing_x * (round_down(spot.x / spacing_x + 0.5) + i % 3 - 1);
        int y = spacing_y * (round_down(spot.y / spacing_y + 0.5) + i / 3 - 1);
        uint32_t seed = node_seed(spot, pattern, x, y, spacing_x);
        double away_x = spot.x - x - spacing_x * random_between(seed, 0, -0.4, 0.4);
        double away_y = spot.y - y - spacing_y * random_between(seed, 1, -0.4, 0.4);
        double distance = length_of(away_x, away_y);
        second = lesser(second, greater(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            cell = (struct cell){away_x, away_y, 0, seed};
        }
    }
    cell.margin = (second - nearest) / 2;
    return cell;
}

double tile_strokes(struct spot spot, int pattern, double turns, double length_px)
{
    double tone = 0;
    for (int i = 0; i < 9; i++) {
        int x = 3 * (round_down(spot.x / 3 + 0.5) + i % 3 - 1);
        int y = 3 * (round_down(spot.y / 3 + 0.5) + i / 3 - 1);
        uint32_t seed = node_seed(spot, pattern, x, y, 3);
        struct vector way = heading(turns + random_between(seed, 0, -0.07, 0.07));
        double away_x = spot.x - x - random_between(seed, 1, -1.5, 1.5);
        double away_y = spot.y - y - random_between(seed, 2, -1.5, 1.5);
        double along = (away_x * way.x + away_y * way.y) / length_px;
        double cover = ease(1.2, 0.4, length_of(2 * along, away_x * way.y - away_y * way.x));
        tone = mix(tone, random_between(seed, 3, -1, 1) + along, cover);
    }
    return tone;
}
