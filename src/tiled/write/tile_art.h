/* Drawing on one tile: a hex's box, clear outside the mask. */
#ifndef TERRAC_TILED_WRITE_TILE_ART_H
#define TERRAC_TILED_WRITE_TILE_ART_H

#include "map/hex.h"
#include "render/piece.h"

enum { TILE_PIXELS = HEX_SIZE_PX * HEX_SIZE_PX };

struct tile_image {
    uint32_t pixels[TILE_PIXELS];
};

static inline struct bitmap tile_bitmap(struct tile_image *tile)
{
    return (struct bitmap){HEX_SIZE_PX, HEX_SIZE_PX, tile->pixels};
}

/* As if the tile lay at `hex` of the picture. */
static inline struct canvas tile_canvas(struct tile_image *tile, struct hex hex)
{
    return (struct canvas){
        {hex_left_px(hex), hex_top_px(hex), HEX_SIZE_PX, HEX_SIZE_PX}, tile->pixels, HEX_SIZE_PX};
}

/* What lies under the map at `hex`, which may reach outside the picture. */
void tile_set_background(struct tile_image *tile, const struct bitmap *background, struct hex hex);
/* Lays the piece over the tile, with its top left at `x`, `y`. Alpha stays straight. */
void tile_add_piece(struct tile_image *tile, const struct piece *piece, int x, int y);
/* Makes the tile opaque inside the mask, and clear outside. */
void tile_make_solid(struct tile_image *tile);
/* Finds the least and the greatest alpha inside the mask. */
void tile_alpha_range(const struct tile_image *tile, unsigned *least, unsigned *most);

#endif
