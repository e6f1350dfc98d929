/* Simple drawing for sheets and overlays. Positions are the picture's, and everything is clipped to
 * the canvas's area, so a picture drawn in parts equals one drawn whole. A colour comes from
 * pixel_of, and covers what is under it by its alpha. */
#ifndef TERRAC_IMAGE_DRAW_H
#define TERRAC_IMAGE_DRAW_H

#include "image/picture.h"

void fill_rect(const struct canvas *canvas, struct rect rect, uint32_t colour);

/* The middle of the pixel at 3, 4 is 3.5, 4.5. */
struct point {
    float x, y;
};

/* Anti-aliased, with round ends; so a line of no length is a disc. */
void draw_line(const struct canvas *canvas, struct point from, struct point to, float thickness_px,
               uint32_t colour);

/* `x`, `y` is the bitmap's top left. */
void draw_bitmap(const struct canvas *canvas, const struct bitmap *bitmap, int x, int y);

/* At scale 1. Capitals fill the top 7 rows, and tails hang below them. */
enum { TEXT_HEIGHT_PX = 9, TEXT_ADVANCE_PX = 6, TEXT_LINE_PX = 11 };

struct text_style {
    uint32_t colour;
    uint32_t outline; /* 0 for none; it reaches `scale` pixels beyond the text's box */
    int scale;        /* 0 counts as 1 */
};

/* One line of UTF-8, with its top left at `x`, `y`. A character outside printable ASCII shows as
 * a box. */
void draw_text(const struct canvas *canvas, int x, int y, const char *text,
               struct text_style style);
int text_width_px(const char *text, int scale);

#endif
