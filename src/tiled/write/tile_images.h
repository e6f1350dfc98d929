/* The different images of an export's tiles. Each becomes a file at once, or is kept for a sheet.
 */
#ifndef TERRAC_TILED_WRITE_TILE_IMAGES_H
#define TERRAC_TILED_WRITE_TILE_IMAGES_H

#include "base/names.h"
#include "tiled/write/tile_art.h"
#include "tiled/write/tile_folder.h"

struct stored_tile_image {
    struct tile_image *kept; /* NULL if it is a file */
    uint32_t file;           /* its number in the folder */
};

/* Set the first four fields, and zero the rest. */
struct tile_images {
    struct tile_folder *folder;
    bool is_for_sheets;
    const char *map_path; /* which a refusal names */
    const struct reporter *reporter;
    struct names hashes;
    ARRAY(struct stored_tile_image) stored;
    struct arena arena;
};

/* Images are numbered from 0, and equal ones share a number. */
bool tile_images_add(struct tile_images *images, struct tile_image *image, uint32_t *number);
void tile_images_release(struct tile_images *images);

#endif
