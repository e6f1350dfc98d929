#include "generate/steps/grid.h"

#include "base/numbers.h"

#include <stdlib.h>

bool grid_create(struct world_grid *grid, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    *grid =
        (struct world_grid){width, height, calloc(count, sizeof(int)), calloc(count, sizeof(int))};
    return grid->cells && grid->spare;
}

void grid_release(struct world_grid *grid)
{
    free(grid->cells);
    free(grid->spare);
    *grid = (struct world_grid){0};
}

bool grid_enlarge(struct world_grid *grid, int factor)
{
    struct world_grid small = *grid;
    bool created = grid_create(grid, small.width * factor, small.height * factor);
    for (int y = 0; created && y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            grid->cells[y * grid->width + x] = small.cells[y / factor * small.width + x / factor];
    grid_release(&small);
    return created;
}

void grid_set(struct world_grid *grid, struct cell cell, int height)
{
    if (cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height)
        grid->cells[cell.y * grid->width + cell.x] = height;
}

int grid_raise_summit(struct world_grid *grid, struct cell at, const struct summit_settings *kind,
                      int number, struct dice *dice)
{
    int height = kind->base + dice_below(dice, kind->spread) + number * kind->rise / kind->count;
    for (int down = -kind->reach_cells; down <= kind->reach_cells; down++) {
        int reach = kind->reach_cells - abs(down);
        for (int across = -reach; across <= reach; across++)
            grid_set(grid, (struct cell){at.x + across, at.y + down},
                     height + dice_between(dice, -kind->jitter, kind->jitter));
    }
    grid_set(grid, at, height);
    return height;
}

static const int *row_at(const struct world_grid *grid, int y)
{
    return grid->cells + int_clamp(y, 0, grid->height - 1) * grid->width;
}

static void smooth(struct world_grid *grid, bool ring)
{
    int *smoothed = grid->spare;
    for (int y = 0; y < grid->height; y++) {
        const int *above = row_at(grid, y - 1);
        const int *row = row_at(grid, y);
        const int *below = row_at(grid, y + 1);
        for (int x = 0; x < grid->width; x++) {
            int left = int_max(x - 1, 0);
            int right = int_min(x + 1, grid->width - 1);
            int sides = above[x] + below[x] + row[left] + row[right];
            smoothed[y * grid->width + x] =
                ring ? (sides + above[left] + above[right] + below[left] + below[right]) / 8
                     : (sides + row[x]) / 5;
        }
    }
    grid->spare = grid->cells;
    grid->cells = smoothed;
}

void grid_smooth(struct world_grid *grid, int ring_passes, int cross_passes)
{
    for (int i = 0; i < ring_passes + cross_passes; i++)
        smooth(grid, i < ring_passes);
}

int grid_sample(const struct world_grid *grid, int x_parts, int y_parts)
{
    x_parts = int_clamp(x_parts, 0, (grid->width - 1) * CELL_PARTS - 1);
    y_parts = int_clamp(y_parts, 0, (grid->height - 1) * CELL_PARTS - 1);
    const int *upper = grid->cells + y_parts / CELL_PARTS * grid->width + x_parts / CELL_PARTS;
    const int *lower = upper + grid->width;
    int right = x_parts % CELL_PARTS;
    int64_t down = y_parts % CELL_PARTS;
    int top = upper[0] * (CELL_PARTS - right) + upper[1] * right;
    int bottom = lower[0] * (CELL_PARTS - right) + lower[1] * right;
    return (int)((top * (CELL_PARTS - down) + bottom * down) / CELL_PARTS / CELL_PARTS);
}
