/* WebP, through libwebp, which needs the whole picture in memory. */
#include "base/array.h"
#include "base/shared_library.h"
#include "image/codec/encode.h"
#include "image/codec/libwebp.h"

#include <stdlib.h>

/* A method is libwebp's effort, from 0 to 6. Lossless coding takes its quality as effort too. */
enum { QUALITY = 90, SMALL_QUALITY = 75, METHOD = 2, SMALL_METHOD = 5 };
enum { LOSSLESS_QUALITY = 20, LOSSLESS_METHOD = 1 };

struct libwebp {
    LIBRARY_FIELD(WebPConfigInitInternal);
    LIBRARY_FIELD(WebPPictureInitInternal);
    LIBRARY_FIELD(WebPEncode);
    LIBRARY_FIELD(WebPPictureFree);
};

static bool load_libwebp(struct libwebp *webp, const struct reporter *reporter)
{
    const struct library_symbol symbols[] = {
        LIBRARY_SYMBOL(webp, WebPConfigInitInternal),
        LIBRARY_SYMBOL(webp, WebPPictureInitInternal),
        LIBRARY_SYMBOL(webp, WebPEncode),
        LIBRARY_SYMBOL(webp, WebPPictureFree),
    };
    return shared_library_load(WEBP_LIBRARY, symbols, COUNT_OF(symbols), "write WebP", NULL,
                               reporter);
}

struct webp_output {
    const struct sink *sink;
    bool failed;
};

static int write_bytes(const uint8_t *data, size_t size, const WebPPicture *frame)
{
    struct webp_output *output = frame->custom_ptr;
    output->failed = output->failed || !sink_write(output->sink, data, size);
    return !output->failed;
}

/* libwebp wants 0xAARRGGBB. */
static void exchange_red_and_blue(const struct bitmap *image, bool has_alpha)
{
    for (size_t i = 0; i < bitmap_area(image); i++) {
        uint32_t pixel = image->pixels[i];
        image->pixels[i] =
            pixel_of(pixel_channel(pixel, CHANNEL_BLUE), pixel_channel(pixel, CHANNEL_GREEN),
                     pixel_channel(pixel, CHANNEL_RED), has_alpha ? pixel_alpha(pixel) : 255);
    }
}

static bool compress(const struct libwebp *webp, const struct bitmap *image,
                     struct encoding encoding, const struct sink *sink)
{
    WebPConfig config;
    WebPPicture frame;
    if (!webp->WebPConfigInitInternal(&config, WEBP_PRESET_DEFAULT,
                                      encoding.small ? SMALL_QUALITY : QUALITY,
                                      WEBP_ENCODER_ABI_VERSION) ||
        !webp->WebPPictureInitInternal(&frame, WEBP_ENCODER_ABI_VERSION))
        return report_error(sink->reporter, NULL, CODE_MISSING_LIBRARY,
                            "cannot write WebP: libwebp is not the version that was built against");
    config.method = encoding.small ? SMALL_METHOD : METHOD;
    config.lossless = encoding.lossless;
    if (encoding.lossless && !encoding.small) {
        config.quality = LOSSLESS_QUALITY;
        config.method = LOSSLESS_METHOD;
    }
    struct webp_output output = {.sink = sink};
    frame.use_argb = true;
    frame.width = frame.argb_stride = image->width;
    frame.height = image->height;
    frame.argb = image->pixels;
    frame.writer = write_bytes;
    frame.custom_ptr = &output;
    bool written = webp->WebPEncode(&config, &frame);
    WebPEncodingError error = frame.error_code;
    webp->WebPPictureFree(&frame);
    if (written || output.failed)
        return !output.failed;
    /* libwebp gives several codes, or none, for a failed allocation. */
    if (error != VP8_ENC_ERROR_PARTITION0_OVERFLOW && error != VP8_ENC_ERROR_PARTITION_OVERFLOW &&
        error != VP8_ENC_ERROR_FILE_TOO_BIG)
        return report_no_memory(sink->reporter);
    return report_error(
        sink->reporter, NULL, CODE_LIMIT,
        "the picture has more detail than a WebP file can hold; use PNG, or make it smaller");
}

bool encode_webp(const struct picture *picture, struct encoding encoding, const struct sink *sink)
{
    struct libwebp webp;
    struct bitmap image;
    if (!load_libwebp(&webp, sink->reporter) ||
        !bitmap_create(&image, picture->width, picture->height, NULL, sink->reporter))
        return false;
    struct canvas canvas = canvas_of(&image);
    bool written = picture_draw(picture, &canvas, encoding.threads, sink->reporter);
    if (written) {
        exchange_red_and_blue(&image, picture->has_alpha);
        written = compress(&webp, &image, encoding, sink);
    }
    bitmap_release(&image);
    return written;
}
