/* What the reader and the writer of TMX agree on. docs/tiled.md describes it. */
#ifndef TERRAC_TILED_TMX_FORMAT_H
#define TERRAC_TILED_TMX_FORMAT_H

#include "base/escape.h"
#include "base/limits.h"

enum {
    TMX_FORMAT_VERSION = 1,

    LIMIT_TMX_TILES = 200000, /* written to one export; or read with a terrain code */
    LIMIT_TMX_TILESETS = 1000,
    /* Over all layers that are read. The largest map may have eight. */
    LIMIT_TMX_CELLS = 8 * (LIMIT_MAP_SIDE + 2) * (LIMIT_MAP_SIDE + 2),
    LIMIT_TMX_COORDINATE = 1000000,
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

/* Whether an attribute keeps the text as it is: UTF-8, with no control character. */
static inline bool text_fits_xml(const char *text)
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
