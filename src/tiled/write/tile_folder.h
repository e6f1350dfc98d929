/* The folder of an export's images. A file is named by the hash of its bytes, so a new export only
 * adds files, and the old one stays whole until its map is replaced. The name also proves that a
 * file is ours and unchanged: no other is ever replaced or removed. */
#ifndef TERRAC_TILED_WRITE_TILE_FOLDER_H
#define TERRAC_TILED_WRITE_TILE_FOLDER_H

#include "image/picture.h"

struct tile_folder;

/* The folder for the map at `map_path`, which must outlive it. Takes over `map`, that map's output,
 * also when it fails. */
struct tile_folder *tile_folder_open(const char *map_path, struct output *map,
                                     const struct reporter *reporter);

/* Saves a PNG. Files are numbered from 0. */
bool tile_folder_add(struct tile_folder *folder, const struct picture *picture, unsigned threads,
                     uint32_t *number);
/* The image's path, relative to the map. It lasts until the next call. */
const char *tile_folder_source(struct tile_folder *folder, uint32_t number);

/* Frees `folder`, which may be NULL. If `keep` is true, the images and the map take their place,
 * the images that no map beside it uses are removed, and the result is true. */
bool tile_folder_close(struct tile_folder *folder, bool keep);

#endif
