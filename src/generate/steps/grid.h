/* Heights on square cells, and the operations that the land's recipe is made of. */
#ifndef TERRAC_GENERATE_STEPS_GRID_H
#define TERRAC_GENERATE_STEPS_GRID_H

#include "generate/random.h"

struct cell {
    int x, y;
};

struct world_grid {
    int width, height;
    int *cells, *spare; /* row by row; smoothing writes to the spare ones */
};

/* Both give false when memory runs out. The grid may be released either way. */
bool grid_create(struct world_grid *grid, int width, int height);
bool grid_enlarge(struct world_grid *grid, int factor);
void grid_release(struct world_grid *grid);

/* Ignores a cell off the grid. */
void grid_set(struct world_grid *grid, struct cell cell, int height);
/* Raises the `number`-th summit of its kind, and gives its height. */
int grid_raise_summit(struct world_grid *grid, struct cell at, const struct summit_settings *kind,
                      int number, struct dice *dice);

/* A ring pass gives each cell the mean of its eight neighbours. A cross pass, which comes later,
 * gives it the mean of itself and its four. */
void grid_smooth(struct world_grid *grid, int ring_passes, int cross_passes);

enum { CELL_PARTS = 256 };

/* Interpolates, at a place given in parts of a cell. The edge continues outwards. */
int grid_sample(const struct world_grid *grid, int x_parts, int y_parts);

#endif
