/* Lines of text in a real font, shaped and ordered as their script asks. The libraries for that are
 * loaded when a lettering is opened, and no sooner. */
#ifndef TERRAC_IMAGE_LETTERING_H
#define TERRAC_IMAGE_LETTERING_H

#include "base/arena.h"
#include "image/picture.h"
#include "os/files.h"

#define FONT_ADVICE "install fonts-dejavu-core, or set TERRAC_FONT to a .ttf file"

/* Writes the path of the file that TERRAC_FONT names, or else of DejaVu Sans. False if there is
 * neither. */
bool font_find(bool is_bold, char path[OS_PATH_BYTES]);

/* Only one thread may use it at a time. */
struct lettering;

/* If the font or a library is missing, it warns, and writes with the small built-in font. NULL only
 * when memory runs out. */
struct lettering *lettering_open(const struct reporter *reporter);
void lettering_close(struct lettering *lettering);

/* How much of each pixel the ink covers, row by row. */
struct stencil {
    int width, height;
    uint8_t *coverage;
};

/* `line` is short, and should be UTF-8. The stencil lives in `arena`. It warns once of characters
 * that the font lacks. */
bool lettering_write(struct lettering *lettering, struct slice line, int size_px,
                     struct arena *arena, struct stencil *stencil, const struct reporter *reporter);

/* `x`, `y` is the stencil's top left. */
void draw_stencil(const struct canvas *canvas, const struct stencil *stencil, int x, int y,
                  uint32_t colour);

#endif
