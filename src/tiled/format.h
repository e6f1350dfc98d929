/* What the reader and the writer of Tiled's files agree on. docs/tiled.md describes it. Tiled has
 * one format in two syntaxes, XML and JSON. The code uses the names of the first, which is TMX. */
#ifndef TERRAC_TILED_FORMAT_H
#define TERRAC_TILED_FORMAT_H

#include "base/disk/files.h"
#include "base/limits.h"
#include "base/text/escape.h"

enum {
    TMX_FORMAT_VERSION = 1,
    LARGEST_TILE_ID = 0x0FFFFFFF, /* the bits above flip and turn the tile */

    LIMIT_TMX_TILES = 200000,       /* written to one export; or read, with something to note */
    LIMIT_TMX_SHEET_IMAGES = 38000, /* they are held until the end, in under 768 MiB */
    LIMIT_TMX_SHEET_SIDE = 55,      /* in tiles, which keeps it within 4096 px */
    LIMIT_TMX_TILESETS = 1000,
    LIMIT_TMX_TEMPLATES = 1000,
    LIMIT_TMX_TEMPLATE_NAME_BYTES = 256, /* since each of its objects gets a copy */
    /* Over all layers that are read. The largest map may have eight. */
    LIMIT_TMX_CELLS = 8 * (LIMIT_MAP_SIDE + 2) * (LIMIT_MAP_SIDE + 2),
    LIMIT_TMX_COORDINATE = 1000000,
    /* Of a map with its tilesets and templates. JSON is read into a tree, at about 100 bytes a
     * value. */
    LIMIT_TMJ_VALUES = 4000000,
};

#define PROPERTY_VERSION "terrac-format" /* of the map */
#define PROPERTY_CODE "terrain"          /* of a tile */
#define PROPERTY_ROLE "terrac-role"      /* of a layer; one of these: */
#define ROLE_PICTURE "picture"
#define ROLE_TERRAIN "terrain"
#define ROLE_STARTS "starts"

/* In a map made by hand, these names stand in for the roles. */
#define LAYER_TERRAIN "terrain"
#define LAYER_OVERLAY "overlay"
#define LAYER_STARTS "starting positions"

#define OBJECT_START "start"

static inline bool path_is_tiled_map(const char *path)
{
    return path_has_ending(path, ".tmx") || path_has_ending(path, ".tmj");
}

/* A map, a tileset or a template. Before 1.8, Tiled gave all three the last of these endings. */
static inline bool path_is_tiled_json(const char *path)
{
    return path_has_ending(path, ".tmj") || path_has_ending(path, ".tsj") ||
           path_has_ending(path, ".tj") || path_has_ending(path, ".json");
}

/* For LIMIT_TMJ_VALUES. Every value but the outermost follows a comma or an opening bracket. */
static inline size_t json_values_at_most(struct slice text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == ',' || text.data[i] == '[' || text.data[i] == '{';
    return count;
}

/* Whether a file of Tiled's keeps the text as it is: UTF-8, with no control character. */
static inline bool text_fits_tiled(const char *text)
{
    for (struct slice rest = slice_of(text); rest.size;) {
        uint32_t character;
        size_t size = utf8_decode(rest, &character);
        if (!size || character < ' ')
            return false;
        rest = slice_from(rest, size);
    }
    return true;
}

#endif
