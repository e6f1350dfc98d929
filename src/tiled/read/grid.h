/* Where Tiled puts the cells of a hexagonal map whose hexes stand in columns. */
#ifndef TERRAC_TILED_READ_GRID_H
#define TERRAC_TILED_READ_GRID_H

#include "base/rect.h"
#include "map/hex.h"
#include "tiled/read/element.h"

struct tiled_grid {
    struct rect cells; /* empty in an infinite map */
    int tile_width_px, tile_height_px, side_px;
    int low_parity;    /* of the columns that sit lower */
    size_t most_cells; /* that the layers can hold in all, whatever their roles */
};

/* The cell whose tile is drawn at a point. A point beyond any map gives a cell beyond any map. */
struct hex grid_cell_drawn_at(const struct tiled_grid *grid, struct pixel_point point);
/* The same by the editor's grid lines. If the side's length is odd, these fall behind the tiles by
 * half a pixel a column. */
struct hex grid_cell_ruled_at(const struct tiled_grid *grid, struct pixel_point point);
/* Whether a cell's middle, moved so far, is still in that cell. */
bool grid_shift_stays_in_cell(const struct tiled_grid *grid, struct pixel_point shift);

#endif
