/* Deals the tiles of the palette and the mosaic out to tilesets, and gives each its id. */
#ifndef TERRAC_TILED_WRITE_CATALOG_H
#define TERRAC_TILED_WRITE_CATALOG_H

#include "tiled/write/mosaic.h"
#include "tiled/write/palette.h"

/* The first two are the sides of the palette. */
enum tile_family { FAMILY_BASES, FAMILY_OVERLAYS, FAMILY_PIECES, FAMILY_COUNT };

enum { SHEET_PADDING_PX = 1, SHEET_STEP_PX = HEX_SIZE_PX + 2 * SHEET_PADDING_PX };

struct catalog_tile {
    uint32_t number; /* in its side of the palette, or in the mosaic */
    uint32_t image;
    uint32_t first_frame; /* in `frame_tiles`, if it is animated */
};

struct catalog_set {
    enum tile_family family;
    uint32_t ordinal;           /* within its family, from 0 */
    uint32_t first_id;          /* of its first tile, in the map */
    uint32_t first_tile, count; /* in `tiles` */
    int columns, rows;          /* of its sheet; 0 if each tile has a file */
    uint32_t sheet_file;
};

/* The empty places at the end of a sheet have ids too. */
static inline uint32_t catalog_id_count(const struct catalog_set *set)
{
    return set->columns ? (uint32_t)(set->columns * set->rows) : set->count;
}

/* Set the first four fields, and zero the rest. */
struct tile_catalog {
    const struct palette *palette;
    const struct mosaic *mosaic;
    struct tile_images *images;
    unsigned threads;
    ARRAY(struct catalog_set) sets;
    ARRAY(struct catalog_tile) tiles;
    ARRAY(uint32_t) frame_tiles; /* what each frame shows, counted from the start of its set */
    uint32_t *ids[FAMILY_COUNT]; /* by a tile's number */
};

/* If the images are for sheets, this also writes those. */
bool catalog_build(struct tile_catalog *catalog);
void catalog_release(struct tile_catalog *catalog);

#endif
