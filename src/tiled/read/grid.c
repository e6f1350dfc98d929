#include "tiled/read/grid.h"

#include "tiled/format.h"

#include <math.h>

enum { BEYOND_ANY_MAP = 2 * LIMIT_TMX_COORDINATE };

/* The whole part is the row, and the rest says how far down in its cell the point is. */
static double rows_down(const struct tiled_grid *grid, int column, double y_px)
{
    return y_px / grid->tile_height_px - ((column & 1) == grid->low_parity ? 0.5 : 0);
}

/* Each column starts with the slanted sides of its hexes. A point that is left of them belongs to
 * the column before. */
static struct hex cell_at(const struct tiled_grid *grid, struct pixel_point point, double column_px)
{
    if (!(fabs(point.x_px / column_px) < BEYOND_ANY_MAP &&
          fabs(point.y_px / grid->tile_height_px) < BEYOND_ANY_MAP))
        return (struct hex){BEYOND_ANY_MAP, BEYOND_ANY_MAP};
    int column = (int)floor(point.x_px / column_px);
    double rows = rows_down(grid, column, point.y_px);
    double slant_px = (column_px - grid->side_px) * fabs(2 * (rows - floor(rows)) - 1);
    column -= point.x_px - column * column_px < slant_px;
    return (struct hex){column, (int)floor(rows_down(grid, column, point.y_px))};
}

static double drawn_column_px(const struct tiled_grid *grid)
{
    return (grid->tile_width_px + grid->side_px) / 2.0;
}

struct hex grid_cell_drawn_at(const struct tiled_grid *grid, struct pixel_point point)
{
    return cell_at(grid, point, drawn_column_px(grid));
}

struct hex grid_cell_ruled_at(const struct tiled_grid *grid, struct pixel_point point)
{
    return cell_at(grid, point, floor(drawn_column_px(grid)));
}

bool grid_shift_stays_in_cell(const struct tiled_grid *grid, struct pixel_point shift)
{
    struct pixel_point middle = {grid->tile_width_px / 2.0,
                                 grid->tile_height_px * (grid->low_parity ? 0.5 : 1)};
    struct pixel_point moved = {middle.x_px + shift.x_px, middle.y_px + shift.y_px};
    return hex_equals(grid_cell_drawn_at(grid, middle), grid_cell_drawn_at(grid, moved));
}
