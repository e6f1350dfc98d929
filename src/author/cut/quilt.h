/* From a texture to tiles that repeat on the hex grid with no seam. */
#ifndef TERRAC_AUTHOR_CUT_QUILT_H
#define TERRAC_AUTHOR_CUT_QUILT_H

#include "author/cut/lattice.h"

/* Fills the first `set->count` tiles. `texture` is from texture_read. */
bool quilt_tiles(const struct bitmap *texture, uint32_t seed, struct tile_set *set,
                 const struct reporter *reporter);

#endif
