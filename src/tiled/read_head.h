/* The first of two passes over a TMX: its version, its grid and its tilesets. */
#ifndef TERRAC_TILED_READ_HEAD_H
#define TERRAC_TILED_READ_HEAD_H

#include "tiled/painting.h"
#include "tiled/tilesets.h"

/* Release `tilesets` after a failure too. */
bool tmx_read_head(const char *path, struct tmx_grid *grid, struct tilesets *tilesets,
                   const struct reporter *reporter);

/* The width and height of a map, a layer or a chunk, if they are within the limit. */
bool tmx_read_size(const struct xml_element *element, struct rect *area);

#endif
