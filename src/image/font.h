/* A small bitmap font of printable ASCII. Any other character is a box. */
#ifndef TERRAC_IMAGE_FONT_H
#define TERRAC_IMAGE_FONT_H

#include <stdbool.h>
#include <stdint.h>

enum { FONT_WIDTH_PX = 5, FONT_HEIGHT_PX = 9 };

/* False outside the glyph. */
bool font_has_ink(uint32_t character, int column, int row);

#endif
