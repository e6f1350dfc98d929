/* The folder of an export's images. A file is named by the hash of its bytes, so a new export only
 * adds files, and the old one stays whole until its TMX is replaced. The name also proves that a
 * file is ours and unchanged: no other is ever replaced or removed. */
#ifndef TERRAC_TILED_TILE_FOLDER_H
#define TERRAC_TILED_TILE_FOLDER_H

#include "base/names.h"
#include "image/bitmap.h"
#include "map/hex.h"

enum { TILE_PIXELS = HEX_SIZE_PX * HEX_SIZE_PX };

struct tile_image {
    uint32_t pixels[TILE_PIXELS];
};

struct tile_folder;

/* The folder for the TMX at `map_path`, which must outlive it. Waits for other exports to it. */
struct tile_folder *tile_folder_open(const char *map_path, const struct reporter *reporter);

/* Images are numbered from 0, and equal ones share a number. */
bool tile_folder_add(struct tile_folder *folder, struct tile_image *image, uint32_t *number);
/* The image's path, relative to the TMX. It lasts until the next call. */
const char *tile_folder_source(struct tile_folder *folder, uint32_t number);

/* Frees `folder`, which may be NULL. If the new TMX is in place, this removes the images that no
 * map beside it uses; if not, those that were added. */
void tile_folder_close(struct tile_folder *folder, bool is_map_written);

#endif
