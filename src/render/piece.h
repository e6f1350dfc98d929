/* A sprite is a decoded image without the clear ends of its rows. A piece is what one hex shows of
 * it: a window, cut to the hex mask. The mask has no soft edge, so a piece needs no pixels of its
 * own, only narrower rows. */
#ifndef TERRAC_RENDER_PIECE_H
#define TERRAC_RENDER_PIECE_H

#include "image/kernels/kernels.h"
#include "image/picture.h"
#include "map/hex.h"

struct sprite_row {
    uint32_t first_pixel;
    uint16_t start, end;
};

struct sprite {
    int width, height;
    size_t pixel_count;
    uint32_t *pixels;
    struct sprite_row rows[];
};

static inline size_t sprite_bytes(int height, size_t pixel_count)
{
    return sizeof(struct sprite) + (size_t)height * sizeof(struct sprite_row) +
           pixel_count * sizeof(uint32_t);
}

/* After it has moved. */
static inline void sprite_link(struct sprite *sprite)
{
    sprite->pixels = (void *)(sprite->rows + sprite->height);
}

/* One block, for free(). NULL when memory runs out. */
struct sprite *sprite_new(const struct bitmap *image, const struct kernels *kernels);

struct piece {
    const struct sprite *sprite;
    struct rect window;     /* in the sprite; it is drawn from the corner of the hex's box */
    int first_row, end_row; /* the others are clear */
    bool is_opaque;         /* all over the hex mask */
    uint32_t number;        /* counts up from 0 in one store, for tables beside it */
};

struct piece piece_of(const struct sprite *sprite, struct rect window,
                      const struct kernels *kernels);

/* Only a piece 72 wide is masked, and only down to row 72. Any other can cover its neighbours.
 * Where the release fits tile images to their hex, there is no other. */
static inline bool size_spills(int width, int height)
{
    return width != HEX_SIZE_PX || height > HEX_SIZE_PX;
}

static inline bool piece_is_clear(const struct piece *piece)
{
    return piece->first_row >= piece->end_row;
}

/* The game's test for passing over a variant. It looks only at what the mask was applied to. */
static inline bool piece_counts_as_empty(const struct piece *piece)
{
    return piece->window.width == HEX_SIZE_PX &&
           (piece_is_clear(piece) || piece->first_row >= HEX_SIZE_PX);
}

/* The pixels of one row, from column `start` to `end` of the piece. The rest is clear. */
struct piece_row {
    const uint32_t *pixels;
    int start, end;
};

/* `row` is from `first_row` to `end_row`. */
static inline struct piece_row piece_row(const struct piece *piece, int row)
{
    struct sprite_row source = piece->sprite->rows[piece->window.y + row];
    int inset =
        piece->window.width == HEX_SIZE_PX && row < HEX_SIZE_PX ? hex_mask_inset_px(row) : 0;
    int start = int_max(source.start - piece->window.x, inset);
    int end = int_min(source.end - piece->window.x, piece->window.width - inset);
    if (start >= end)
        return (struct piece_row){piece->sprite->pixels, 0, 0};
    return (struct piece_row){piece->sprite->pixels + source.first_pixel +
                                  (start + piece->window.x - source.start),
                              start, end};
}

/* Blends the piece onto the canvas, with its top left at `x`, `y` of the picture. */
void piece_blend(const struct piece *piece, const struct canvas *canvas, int x, int y,
                 const struct kernels *kernels);
/* Sets every pixel of a canvas whose area is a part of the piece. */
void piece_copy(const struct piece *piece, const struct canvas *canvas);
/* Makes a bitmap of the piece, clear where it shows nothing. */
bool piece_to_bitmap(const struct piece *piece, struct bitmap *bitmap,
                     const struct reporter *reporter);

#endif
