/* DejaVu Sans, through SDL2_ttf. */
#ifndef TERRAC_VIEWER_FONTS_H
#define TERRAC_VIEWER_FONTS_H

#include "viewer/ink.h"

#include <SDL_ttf.h>

struct fonts {
    struct typeface typeface;
    TTF_Font *faces[FACE_COUNT];
};

/* `fonts` must stay where it is. Close it after a failure too. */
bool fonts_open(struct fonts *fonts, const struct reporter *reporter);
void fonts_set_density(struct fonts *fonts, double density);
void fonts_close(struct fonts *fonts);

#endif
