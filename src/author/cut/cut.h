/* From one texture to a ground's tile, its variations and its transitions. */
#ifndef TERRAC_AUTHOR_CUT_CUT_H
#define TERRAC_AUTHOR_CUT_CUT_H

#include "author/cut/fringe.h"

enum { USUAL_TILE_COUNT = 8 };

struct cut_request {
    const char *texture;
    int shrink;     /* as for texture_read */
    int tile_count; /* from 1 to MOST_TILES */
    struct fringe fringe;
};

/* Free the result. */
struct tile_set *cut_tiles(const struct cut_request *cut, const struct reporter *reporter);

/* Writes STEM.png and the rest, and counts them. They replace an earlier cut of that stem, but
 * never a file that has been changed since. If that cut had shores, so does this one. */
bool cut_write(const struct cut_request *cut, const char *stem, int *file_count,
               const struct reporter *reporter);

#endif
