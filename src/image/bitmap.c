#include "image/bitmap.h"

#include "base/limits.h"

#include <inttypes.h>
#include <stdlib.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "A pixel is read both as bytes and as a little-endian word."
#endif

bool bitmap_check_size(int64_t width, int64_t height, struct slice name, const struct origin *at,
                       const struct reporter *reporter)
{
    if (width < 1 || height < 1)
        return report_error(reporter, at, CODE_BAD_IMAGE,
                            "%.*s is %" PRId64 "x%" PRId64 ", so it has no pixels",
                            SLICE_ARGS(name), width, height);
    if (width > LIMIT_IMAGE_SIDE_PX || height > LIMIT_IMAGE_SIDE_PX ||
        width * height * 4 > LIMIT_IMAGE_BYTES)
        return report_error(reporter, at, CODE_LIMIT,
                            "%.*s is %" PRId64 "x%" PRId64
                            ", past the limit for an image of %d pixels a side and %d MiB",
                            SLICE_ARGS(name), width, height, LIMIT_IMAGE_SIDE_PX,
                            LIMIT_IMAGE_BYTES / MEBIBYTE);
    return true;
}

bool bitmap_create(struct bitmap *bitmap, int width, int height, const struct origin *at,
                   const struct reporter *reporter)
{
    *bitmap = (struct bitmap){0};
    if (!bitmap_check_size(width, height, SLICE("the image"), at, reporter))
        return false;
    uint32_t *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (!pixels)
        return report_no_memory(reporter);
    *bitmap = (struct bitmap){width, height, pixels};
    return true;
}

void bitmap_release(struct bitmap *bitmap)
{
    free(bitmap->pixels);
    *bitmap = (struct bitmap){0};
}
