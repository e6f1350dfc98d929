/* Saves images under the names that the macros look for.
 *
 * Each tile and transition carries a seal: a digest of its name and its bytes, in a text chunk.
 * Painting on the file or renaming it breaks the seal, so terrac can tell its own cuts from a
 * user's work. */
#ifndef TERRAC_AUTHOR_CUT_PIECES_H
#define TERRAC_AUTHOR_CUT_PIECES_H

#include "author/cut/corners.h"
#include "author/cut/fringe.h"
#include "base/file_set/file_set.h"

#define SHORE_INFIX "-shore"

struct pieces {
    struct file_set *files;
    const char *stem; /* from the set's folder */
    const struct reporter *reporter;
    int count; /* of the files saved so far */
};

/* As the stem, `suffix` and ".png". It gets no seal, so a later cut leaves it alone. */
bool pieces_save(struct pieces *pieces, const char *suffix, const struct bitmap *image);
/* STEM.png, STEM2.png and so on. */
bool pieces_save_tiles(struct pieces *pieces, const struct tile_set *set);
/* One for each run of edges, such as STEM-n-ne.png. */
bool pieces_save_fringes(struct pieces *pieces, const struct ground_tile *tile,
                         struct fringe fringe);
/* The same with SHORE_INFIX before the edges, and narrow: a wide blend would look like ground under
 * water. `land` is the fringe on other terrain. */
bool pieces_save_shores(struct pieces *pieces, const struct ground_tile *tile, struct fringe land);

/* Sets every pixel of a piece, or reports why not. */
typedef bool corner_painter(const void *context, struct wall_corner corner, struct bitmap *image);
/* Six for each shape up to `last`, such as STEM-convex-tr.png. */
bool pieces_save_corners(struct pieces *pieces, enum corner_shape last, corner_painter *paint,
                         const void *context);

/* Whether the file was saved for this stem, and has not been touched since. */
bool piece_is_sealed(const char *path, const char *stem);

#endif
