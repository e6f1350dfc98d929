/* CMYK JPEG art, whose colours are whatever SDL2_image makes of it, as in the game. */
#include "image/codec/decode.h"

#ifdef HAVE_SDL_IMAGE

#include "base/array.h"
#include "base/shared_library.h"
#include "os/paths.h"
#include "os/threads.h"

#include <SDL_image.h>

struct sdl {
    LIBRARY_FIELD(IMG_LoadJPG_RW);
    LIBRARY_FIELD(SDL_RWFromConstMem);
    LIBRARY_FIELD(SDL_RWclose);
    LIBRARY_FIELD(SDL_ConvertPixels);
    LIBRARY_FIELD(SDL_FreeSurface);
    LIBRARY_FIELD(SDL_GetError);
};

static bool load_sdl(struct sdl *sdl, const struct encoded_image *file)
{
    const struct library_symbol image[] = {LIBRARY_SYMBOL(sdl, IMG_LoadJPG_RW)};
    const struct library_symbol core[] = {
        LIBRARY_SYMBOL(sdl, SDL_RWFromConstMem), LIBRARY_SYMBOL(sdl, SDL_RWclose),
        LIBRARY_SYMBOL(sdl, SDL_ConvertPixels),  LIBRARY_SYMBOL(sdl, SDL_FreeSurface),
        LIBRARY_SYMBOL(sdl, SDL_GetError),
    };
    return decode_load_library(file, OS_SDL_LIBRARY("SDL2_image"), image, COUNT_OF(image)) &&
           decode_load_library(file, OS_SDL_LIBRARY("SDL2"), core, COUNT_OF(core));
}

static bool copy_surface(const struct sdl *sdl, const SDL_Surface *surface,
                         const struct encoded_image *file, struct bitmap *image)
{
    if (surface->w != image->width || surface->h != image->height)
        return decode_fail(file, "its headers disagree about its size");
    if (!bitmap_create(image, surface->w, surface->h, file->at, file->reporter))
        return false;
    if (sdl->SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                               surface->pitch, SDL_PIXELFORMAT_RGBA32, image->pixels,
                               surface->w * 4) == 0)
        return true;
    bitmap_release(image);
    return decode_fail(file, sdl->SDL_GetError());
}

static bool decode_alone(const struct sdl *sdl, const struct encoded_image *file,
                         struct bitmap *image)
{
    SDL_RWops *source = sdl->SDL_RWFromConstMem(file->bytes, (int)file->size);
    if (!source)
        return report_no_memory(file->reporter);
    SDL_Surface *surface = sdl->IMG_LoadJPG_RW(source);
    bool decoded =
        surface ? copy_surface(sdl, surface, file, image) : decode_fail(file, sdl->SDL_GetError());
    sdl->SDL_FreeSurface(surface);
    sdl->SDL_RWclose(source);
    return decoded;
}

bool decode_with_sdl(const struct encoded_image *file, struct bitmap *image)
{
    /* SDL2_image sets up its codecs in unguarded globals, so the lock must be global too. */
    static os_mutex lock = OS_MUTEX_INIT;
    struct sdl sdl;
    if (!load_sdl(&sdl, file))
        return false;
    os_mutex_lock(&lock);
    bool decoded = decode_alone(&sdl, file, image);
    os_mutex_unlock(&lock);
    return decoded;
}

#else

bool decode_with_sdl(const struct encoded_image *file, struct bitmap *image)
{
    (void)image;
    return report_error(
        file->reporter, file->at, CODE_MISSING_LIBRARY,
        "cannot read %s: it is a CMYK JPEG, and terrac was built without SDL2_image", file->name);
}

#endif
