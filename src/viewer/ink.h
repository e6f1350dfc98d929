/* Text, buttons and thumbnails on a frame. */
#ifndef TERRAC_VIEWER_INK_H
#define TERRAC_VIEWER_INK_H

#include "viewer/viewer.h"

#define COLOUR_BAR 0xFF2B2522U
#define COLOUR_PANEL 0xFF332C28U
#define COLOUR_RAISED 0xFF4A403AU
#define COLOUR_CHOSEN 0xFF8A5A2FU
#define COLOUR_TEXT 0xFFF0ECEAU
#define COLOUR_DIM 0xFFB4A9A2U
#define COLOUR_ACCENT 0xFF6BC8F5U
#define COLOUR_WON 0xFF78F050U
#define COLOUR_LOST 0xFF5A46FFU

enum { LINE_PX = 18, MARGIN_PX = 12 }; /* at density 1 */
enum face { FACE_PLAIN, FACE_BOLD, FACE_COUNT };

/* Texts are one line of valid UTF-8. */
struct typeface {
    int (*width_px)(void *context, enum face face, const char *text);
    void (*draw)(void *context, enum face face, const struct canvas *canvas, int x, int y,
                 const char *text, uint32_t colour);
    void *context;
};

struct ink {
    struct viewer *viewer;
    struct canvas canvas;
    const struct typeface *typeface;
};

static inline int ink_px(const struct ink *ink, int at_density_1)
{
    return viewer_px(ink->viewer, at_density_1);
}

/* The same ink, clipped to `area`. */
struct ink ink_within(const struct ink *ink, struct rect area);

/* Draws one line, which need not be valid UTF-8, cut to the box's width. Gives the width drawn. */
int ink_text(const struct ink *ink, struct rect box, enum face face, uint32_t colour,
             const char *text);
int ink_width_px(const struct ink *ink, enum face face, const char *text);
/* Draws text that is broken into lines. Gives their height; with a colour of 0 it only measures. */
int ink_paragraph(const struct ink *ink, struct rect box, uint32_t colour, const char *text);

/* Makes an area answer clicks. True if the pointer is on it. */
bool ink_hotspot(const struct ink *ink, struct rect area, enum action action, size_t argument);
/* Gives the x for the next button. */
int ink_button(const struct ink *ink, int x, int y, const char *label, enum action action,
               bool is_on);
/* Scaled to fit a square. */
void ink_thumbnail(const struct ink *ink, const struct bitmap *bitmap, int x, int y, int side_px);

#endif
