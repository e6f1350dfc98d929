/* The ground textures that edges continue. */
#ifndef PAINT_GROUND_H
#define PAINT_GROUND_H

#include "picture.h"
#include "tile.h"

struct color ground_snow(struct spot spot, struct ramp ramp);
struct color ground_ice(struct spot spot, struct ramp ramp);
struct color ground_sand(struct spot spot, struct ramp ramp);
struct color ground_rock(struct spot spot, struct ramp ramp);

#endif
