/* Packs images into a few sheets. Add images, call atlas_pack, and read their places and the
 * sheets. More may be added and packed later: an image keeps its number and its place for good.
 * The same calls give the same sheets on every system. One thread uses an atlas at a time, but
 * many may draw its sheets. */
#ifndef TERRAC_RENDER_EXPORT_ATLAS_H
#define TERRAC_RENDER_EXPORT_ATLAS_H

#include "render/piece.h"

enum {
    ATLAS_SHEET_PX = 2048, /* the two defaults */
    ATLAS_PADDING_PX = 2,
    ATLAS_LEAST_SHEET_PX = 128,
    LIMIT_ATLAS_SHEET_PX = 8192,
    LIMIT_ATLAS_PADDING_PX = 16,
    LIMIT_ATLAS_SHEETS = 1000,
};

/* The sizes must lie within the limits above. */
struct atlas_spec {
    int sheet_px;     /* a sheet's side */
    int padding_px;   /* around each image, filled with copies of its edge */
    bool is_cropped;  /* a sheet is only as large as its images need, and so grows with them */
    const char *file; /* which a refusal names; or NULL */
    bool keeps_equal_images; /* apart, each with a number and a place of its own */
};

struct atlas;

struct atlas *atlas_new(struct atlas_spec spec, const struct reporter *reporter);
void atlas_free(struct atlas *atlas);

/* Copies a bitmap, whole. Images are numbered from 0, and equal ones share a number. */
bool atlas_add_bitmap(struct atlas *atlas, const struct bitmap *bitmap, uint32_t *image,
                      const struct reporter *reporter);

/* A piece without its clear edges. */
struct atlas_piece {
    uint32_t image;      /* ATLAS_NO_IMAGE if all of it is clear */
    int left_px, top_px; /* of the image, from the corner of the hex's box */
};

#define ATLAS_NO_IMAGE UINT32_MAX

/* For a piece that was added before, this is a quick look-up that cannot fail. */
bool atlas_add_piece(struct atlas *atlas, const struct piece *piece, struct atlas_piece *added,
                     const struct reporter *reporter);
/* Pieces are known by their numbers, so call this before adding those of another art. */
void atlas_forget_pieces(struct atlas *atlas);

/* Gives a place to each image that has none. It packs tighter the more it gets at once. Images
 * that all have one size fill a grid, row by row and in the order of their numbers. */
bool atlas_pack(struct atlas *atlas, const struct reporter *reporter);

struct atlas_place {
    uint32_t sheet;
    struct rect area; /* without the padding */
};

uint32_t atlas_image_count(const struct atlas *atlas);
/* Of an image that is packed. */
struct atlas_place atlas_place(const struct atlas *atlas, uint32_t image);

uint32_t atlas_sheet_count(const struct atlas *atlas);
/* It grows whenever the sheet's pixels change. */
uint32_t atlas_images_on_sheet(const struct atlas *atlas, uint32_t sheet);
/* Alpha is straight, and a clear pixel beside a visible one has its colour, so that filtering
 * darkens no edge. Drawing it cannot fail. It lasts as long as the atlas. */
struct picture atlas_sheet_picture(const struct atlas *atlas, uint32_t sheet);

#endif
