/* The land's outline: peaks and ridges on a coarse grid, which is enlarged and smoothed twice. */
#ifndef TERRAC_GENERATE_RECIPE_H
#define TERRAC_GENERATE_RECIPE_H

#include "generate/feature_map.h"
#include "generate/grid.h"

/* The grid has the map's proportions. False when memory runs out; release it either way. */
bool recipe_make_grid(const struct feature_map *world, struct grid *grid);

#endif
