/* The terrain codes that a TMX's tiles stand for. */
#ifndef TERRAC_TILED_TILESETS_H
#define TERRAC_TILED_TILESETS_H

#include "base/array.h"
#include "base/xml/reader.h"
#include "map/terrain.h"

struct coded_tile {
    uint32_t tileset; /* its place in `entries` */
    uint32_t id;      /* as layers give it */
    struct terrain terrain;
    bool is_from_type; /* so it may be a plain word that only looks like a code */
};

struct tileset_entry {
    uint32_t first_id, end_id; /* its ids end where those of another tileset start */
    const char *source;        /* the file that holds it; NULL if the map does */
    struct origin at;
};

/* A zeroed one is empty. */
struct tilesets {
    ARRAY(struct tileset_entry) entries;
    ARRAY(struct coded_tile) tiles;
    bool has_properties;
    struct arena arena;
    /* The tileset and the tile that are being read. The id is 0 outside a tile. */
    uint32_t open_tileset, open_id;
};

/* A <tileset> of the map, and then each element inside it. */
bool tilesets_add(struct tilesets *tilesets, const struct xml_element *tileset);
bool tilesets_add_inner(struct tilesets *tilesets, const struct xml_element *element,
                        unsigned tileset_depth);
/* Reads the separate files, which must lie in the map's folder or below it. */
bool tilesets_finish(struct tilesets *tilesets, const char *map_path,
                     const struct reporter *reporter);
void tilesets_release(struct tilesets *tilesets);

/* NULL if the tile has no code. */
const struct coded_tile *tilesets_find(const struct tilesets *tilesets, uint32_t id);

#endif
