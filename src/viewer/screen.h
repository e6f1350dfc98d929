/* Draws the window's contents, and notes where they answer clicks. */
#ifndef TERRAC_VIEWER_SCREEN_H
#define TERRAC_VIEWER_SCREEN_H

#include "viewer/ink.h"

/* `frame` has the viewer's size. Its alpha bytes mean nothing afterwards. */
void screen_draw(struct viewer *viewer, const struct bitmap *frame,
                 const struct typeface *typeface);

/* Its parts. Each fills the ink's whole canvas. */
void screen_draw_map(const struct ink *ink);
void screen_draw_panel(const struct ink *ink);

/* The palette's parts of the panel: a row with the search box and the sizes, and the brushes, which
 * start at `top`. The second gives their height. */
void screen_draw_palette_tools(const struct ink *ink);
int screen_draw_brushes(const struct ink *ink, int top);

#endif
