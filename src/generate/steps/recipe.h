/* The land's outline: peaks and ridges on a coarse grid, which is enlarged and smoothed twice. */
#ifndef TERRAC_GENERATE_STEPS_RECIPE_H
#define TERRAC_GENERATE_STEPS_RECIPE_H

#include "generate/feature_map.h"
#include "generate/steps/grid.h"

/* Both have the map's proportions. */
struct outline {
    struct world_grid land;
    struct world_grid shelf; /* the coarse grid, blurred, so that it spreads out under the sea */
};

/* False when memory runs out. Release the grids either way. */
bool recipe_draw_outline(const struct feature_map *world, struct outline *outline);

#endif
