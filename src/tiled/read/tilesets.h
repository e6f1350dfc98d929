/* What a map's tilesets say of each tile: its terrain code, and how it is drawn as an object. */
#ifndef TERRAC_TILED_READ_TILESETS_H
#define TERRAC_TILED_READ_TILESETS_H

#include "base/names.h"
#include "map/terrain.h"
#include "tiled/read/files.h"

/* A class may be a plain word that only looks like a code. */
enum tile_coding { TILE_UNCODED, TILE_CODED_BY_CLASS, TILE_CODED_BY_PROPERTY };

struct tileset_tile {
    uint32_t id; /* within its tileset */
    enum tile_coding coding;
    struct terrain terrain;
    bool is_start;
    int width_px, height_px;
    struct pixel_point offset; /* by which it is drawn away from its place */
    double anchor_x, anchor_y; /* where an object's position lies in it, from 0 to 1 */
};

struct tileset {
    struct tileset_tile usual;
    ARRAY(struct tileset_tile) tiles; /* those that differ from the usual one */
    bool has_properties;
};

/* A tileset in a map. Its ids end where those of the next one start. */
struct tileset_entry {
    uint32_t first_id;
    uint32_t tileset;
    unsigned line;
};

/* Set the first field, and zero the rest. */
struct tilesets {
    struct tiled_files *files;
    ARRAY(struct tileset) sets;          /* the map's, and those of its templates */
    ARRAY(struct tileset_entry) entries; /* the map's */
    struct names real_paths;             /* of those in files, so that each is read once */
    ARRAY(uint32_t) set_of_path;
    size_t tile_count;
    bool has_properties; /* some tile of the map's has its code in a property */
    /* What is being read. */
    struct tileset_tile open_tile;
    bool is_in_embedded, is_in_tile, tile_has_size;
};

/* A tileset of the map, and then each element inside it. */
bool tilesets_add(struct tilesets *tilesets, const struct tiled_element *element);
bool tilesets_add_inner(struct tilesets *tilesets, const struct tiled_element *element);
/* Makes the map's tiles ready to be found. */
void tilesets_finish(struct tilesets *tilesets);
/* Reads the tileset that an element names as its source, and gives its number. */
bool tilesets_load(struct tilesets *tilesets, const struct tiled_element *element,
                   uint32_t *tileset);
void tilesets_release(struct tilesets *tilesets);

/* By an id of the map's, without its flip bits. An unknown tile has no code and no size. */
struct tileset_tile tilesets_find(const struct tilesets *tilesets, uint32_t id);
struct tileset_tile tilesets_find_in(const struct tilesets *tilesets, uint32_t tileset,
                                     uint32_t id);

#endif
