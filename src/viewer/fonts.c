#include "viewer/fonts.h"

#include "image/lettering.h"

enum { FONT_PX = 13 };

static int measure(void *context, enum face face, const char *text)
{
    const struct fonts *fonts = context;
    int width_px = 0;
    return TTF_SizeUTF8(fonts->faces[face], text, &width_px, NULL) == 0 ? width_px : 0;
}

static void draw(void *context, enum face face, const struct canvas *canvas, int x, int y,
                 const char *text, uint32_t colour)
{
    const struct fonts *fonts = context;
    /* SDL2_ttf's words are ARGB and ours are ABGR, so red and blue trade places. */
    SDL_Color swapped = {(Uint8)pixel_channel(colour, CHANNEL_BLUE),
                         (Uint8)pixel_channel(colour, CHANNEL_GREEN),
                         (Uint8)pixel_channel(colour, CHANNEL_RED), 255};
    SDL_Surface *surface = TTF_RenderUTF8_Blended(fonts->faces[face], text, swapped);
    for (int row = 0; surface && row < surface->h; row++) {
        void *pixels = (char *)surface->pixels + row * surface->pitch;
        draw_bitmap(canvas, &(struct bitmap){surface->w, 1, pixels}, x, y + row);
    }
    SDL_FreeSurface(surface);
}

bool fonts_open(struct fonts *fonts, const struct reporter *reporter)
{
    *fonts = (struct fonts){.typeface = {measure, draw, fonts}};
    if (TTF_Init() != 0)
        return report_error(reporter, NULL, CODE_NO_FONT, "cannot draw text: %s", TTF_GetError());
    for (size_t face = 0; face < FACE_COUNT; face++) {
        char path[OS_PATH_BYTES];
        if (!font_find(face == FACE_BOLD, path))
            return report_error(reporter, NULL, CODE_NO_FONT, "there is no font: " FONT_ADVICE);
        fonts->faces[face] = TTF_OpenFont(path, FONT_PX);
        if (!fonts->faces[face])
            return report_error(reporter, IN_FILE(path), CODE_NO_FONT,
                                "this is not a font that can be read: " FONT_ADVICE);
    }
    return true;
}

void fonts_set_density(struct fonts *fonts, double density)
{
    for (size_t face = 0; face < FACE_COUNT; face++)
        TTF_SetFontSize(fonts->faces[face], (int)(FONT_PX * density + 0.5));
}

void fonts_close(struct fonts *fonts)
{
    for (size_t face = 0; face < FACE_COUNT; face++)
        if (fonts->faces[face])
            TTF_CloseFont(fonts->faces[face]);
    if (TTF_WasInit())
        TTF_Quit();
}
