/* Draws a picture for a caller who shows the pixels as they are. */
#ifndef TERRAC_RENDER_CAMERA_CLIPPED_H
#define TERRAC_RENDER_CAMERA_CLIPPED_H

#include "image/picture.h"

/* As picture_draw, but the canvas may pass the picture's edge, and is clear there. A picture
 * without alpha comes out opaque. */
bool picture_draw_clipped(const struct picture *picture, const struct canvas *canvas,
                          unsigned threads, const struct reporter *reporter);

#endif
