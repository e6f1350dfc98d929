/* The first of two passes over a map: its version, its grid and its tilesets. */
#ifndef TERRAC_TILED_READ_HEAD_H
#define TERRAC_TILED_READ_HEAD_H

#include "tiled/read/grid.h"
#include "tiled/read/tilesets.h"

bool head_read(struct tiled_files *files, struct tiled_grid *grid, struct tilesets *tilesets);

/* The width and height of a map, a layer or a chunk, if they are within the limit. */
bool head_read_size(const struct tiled_element *element, struct rect *area);

#endif
