#include "tiled/write/tile_art.h"

static int wrap(int value, int period)
{
    return value - floor_div(value, period) * period;
}

void tile_set_background(struct tile_image *tile, const struct bitmap *background, struct hex hex)
{
    *tile = (struct tile_image){0};
    for (int y = 0; background->width && y < HEX_SIZE_PX; y++) {
        const uint32_t *row = bitmap_row(background, wrap(hex_top_px(hex) + y, background->height));
        for (int x = 0; x < HEX_SIZE_PX; x++)
            tile->pixels[y * HEX_SIZE_PX + x] = row[wrap(hex_left_px(hex) + x, background->width)];
    }
    tile_make_solid(tile);
}

static uint32_t lay_over(uint32_t under, uint32_t over)
{
    unsigned over_weight = pixel_alpha(over) * 255;
    unsigned under_weight = pixel_alpha(under) * (255 - pixel_alpha(over));
    if (!under_weight)
        return over;
    unsigned weight = over_weight + under_weight;
    uint32_t colour = 0;
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++) {
        unsigned sum = pixel_channel(over, channel) * over_weight +
                       pixel_channel(under, channel) * under_weight;
        colour |= sum / weight << 8 * channel;
    }
    return pixel_with_alpha(colour, weight / 255);
}

void tile_add_piece(struct tile_image *tile, const struct piece *piece, int x, int y)
{
    int end_row = int_min(piece->end_row + y, HEX_SIZE_PX);
    for (int row = int_max(piece->first_row + y, 0); row < end_row; row++) {
        struct piece_row source = piece_row(piece, row - y);
        int inset = hex_mask_inset_px(row);
        int end = int_min(source.end + x, HEX_SIZE_PX - inset);
        uint32_t *out = tile->pixels + row * HEX_SIZE_PX;
        for (int column = int_max(source.start + x, inset); column < end; column++)
            out[column] = lay_over(out[column], source.pixels[column - x - source.start]);
    }
}

void tile_make_solid(struct tile_image *tile)
{
    for (int y = 0; y < HEX_SIZE_PX; y++) {
        uint32_t *row = tile->pixels + y * HEX_SIZE_PX;
        int inset = hex_mask_inset_px(y);
        for (int x = 0; x < HEX_SIZE_PX; x++)
            row[x] = x >= inset && x < HEX_SIZE_PX - inset ? pixel_with_alpha(row[x], 255) : 0;
    }
}

void tile_alpha_range(const struct tile_image *tile, unsigned *least, unsigned *most)
{
    *least = 255;
    *most = 0;
    for (int y = 0; y < HEX_SIZE_PX; y++) {
        for (int x = hex_mask_inset_px(y); x < HEX_SIZE_PX - hex_mask_inset_px(y); x++) {
            unsigned alpha = pixel_alpha(tile->pixels[y * HEX_SIZE_PX + x]);
            *least = alpha < *least ? alpha : *least;
            *most = alpha > *most ? alpha : *most;
        }
    }
}
