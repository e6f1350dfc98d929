/* The part of a lettering that calls Raqm and FreeType. */
#ifndef TERRAC_IMAGE_TYPESETTER_H
#define TERRAC_IMAGE_TYPESETTER_H

#include "image/lettering.h"

struct typesetter;

/* NULL after a report. */
struct typesetter *typesetter_open(const char *font_file, const struct reporter *reporter);
void typesetter_close(struct typesetter *typesetter);

struct text_line {
    const uint32_t *characters;
    size_t count; /* not 0 */
    int size_px;
};

/* Sets `lacks_glyph` if the font does. False when memory runs out. */
bool typesetter_write(struct typesetter *typesetter, struct text_line line, struct arena *arena,
                      struct stencil *stencil, bool *lacks_glyph);

#endif
