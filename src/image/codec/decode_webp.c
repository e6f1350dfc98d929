/* WebP art, lossy or not, through libwebp with its defaults, as in the game. */
#include "base/array.h"
#include "base/shared_library.h"
#include "image/codec/decode.h"
#include "image/codec/libwebp.h"

struct libwebp {
    LIBRARY_FIELD(WebPInitDecoderConfigInternal);
    LIBRARY_FIELD(WebPDecode);
};

static bool explain_status(const struct encoded_image *file, VP8StatusCode status)
{
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        return report_no_memory(file->reporter);
    if (status == VP8_STATUS_UNSUPPORTED_FEATURE)
        return decode_fail(file, "it is animated, or of a kind that libwebp does not read");
    return decode_fail(file, status == VP8_STATUS_NOT_ENOUGH_DATA ? "the file is cut short"
                                                                  : "its data is damaged");
}

bool decode_with_libwebp(const struct encoded_image *file, struct bitmap *image)
{
    struct libwebp webp;
    const struct library_symbol symbols[] = {LIBRARY_SYMBOL(&webp, WebPInitDecoderConfigInternal),
                                             LIBRARY_SYMBOL(&webp, WebPDecode)};
    if (!decode_load_library(file, WEBP_LIBRARY, symbols, COUNT_OF(symbols)))
        return false;
    WebPDecoderConfig config;
    if (!webp.WebPInitDecoderConfigInternal(&config, WEBP_DECODER_ABI_VERSION))
        return report_error(file->reporter, file->at, CODE_MISSING_LIBRARY,
                            "cannot read %s: %s has the wrong version", file->name, WEBP_LIBRARY);
    if (!bitmap_create(image, image->width, image->height, file->at, file->reporter))
        return false;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = (WebPRGBABuffer){(uint8_t *)image->pixels, image->width * 4,
                                            bitmap_area(image) * sizeof *image->pixels};
    VP8StatusCode status = webp.WebPDecode(file->bytes, file->size, &config);
    if (status == VP8_STATUS_OK && config.output.width == image->width &&
        config.output.height == image->height)
        return true;
    bitmap_release(image);
    return explain_status(file, status);
}
