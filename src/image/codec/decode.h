/* From a file's bytes to pixels. Its first bytes tell the format, whatever its ending. */
#ifndef TERRAC_IMAGE_CODEC_DECODE_H
#define TERRAC_IMAGE_CODEC_DECODE_H

#include "base/shared_library.h"
#include "image/bitmap.h"
#include "image/kernels/kernels.h"

struct encoded_image {
    const uint8_t *bytes;
    size_t size;
    const char *name; /* for messages */
    const struct origin *at;
    const struct reporter *reporter;
};

/* This much of a PNG holds its size. Other formats need the whole file. */
enum { DECODE_PNG_HEAD_BYTES = 24 };

bool decode_is_png(const uint8_t *bytes, size_t size);
/* A grey PNG with a tRNS chunk, which the game draws in false colours. */
bool decode_is_keyed_grey(const uint8_t *bytes, size_t size);

/* The size that the header states, if it is within the limits. */
bool decode_size(const struct encoded_image *file, int *width, int *height);

/* The caller releases `image`. */
bool decode_image(const struct encoded_image *file, const struct kernels *kernels,
                  struct bitmap *image);

/* The decoders behind decode_image. Each is given the header's size in `image`, and sets its
 * pixels only on success. */

/* Takes a flawless PNG of the usual kind, and declines any other in silence. */
bool decode_png_quickly(const struct encoded_image *file, const struct kernels *kernels,
                        struct bitmap *image);
bool decode_with_libpng(const struct encoded_image *file, struct bitmap *image);
bool decode_with_libjpeg(const struct encoded_image *file, struct bitmap *image);
bool decode_with_libwebp(const struct encoded_image *file, struct bitmap *image);
/* For a CMYK JPEG. */
bool decode_with_sdl(const struct encoded_image *file, struct bitmap *image);

/* Loads a library that the file needs. */
bool decode_load_library(const struct encoded_image *file, const char *library,
                         const struct library_symbol *symbols, size_t count);

/* Reports the file as damaged, and gives false. */
static inline bool decode_fail(const struct encoded_image *file, const char *cause)
{
    return report_error(file->reporter, file->at, CODE_BAD_IMAGE, "cannot decode the image %s: %s",
                        file->name, cause);
}

#endif
