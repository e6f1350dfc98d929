/* JPEG, through libjpeg. Threads draw the bands, and it compresses them as they arrive. */
#include "base/array.h"
#include "base/shared_library.h"
#include "image/codec/bands.h"
#include "image/codec/encode.h"
#include "image/codec/libjpeg.h"

#include <stdlib.h>

enum { QUALITY = 90, SMALL_QUALITY = 75, PENDING_BYTES = 1 << 16 };

struct jpeg_writer {
    LIBRARY_FIELD(jpeg_std_error);
    LIBRARY_FIELD(jpeg_CreateCompress);
    LIBRARY_FIELD(jpeg_set_defaults);
    LIBRARY_FIELD(jpeg_set_quality);
    LIBRARY_FIELD(jpeg_start_compress);
    LIBRARY_FIELD(jpeg_write_scanlines);
    LIBRARY_FIELD(jpeg_finish_compress);
    LIBRARY_FIELD(jpeg_destroy_compress);

    const struct picture *picture;
    const struct sink *sink;
    struct jpeg_compress_struct compressor;
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    jmp_buf escape; /* set before each call into libjpeg, which cannot return a failure */
    JOCTET pending[PENDING_BYTES];
};

static bool load_libjpeg(struct jpeg_writer *jpeg)
{
    const struct library_symbol symbols[] = {
        LIBRARY_SYMBOL(jpeg, jpeg_std_error),       LIBRARY_SYMBOL(jpeg, jpeg_CreateCompress),
        LIBRARY_SYMBOL(jpeg, jpeg_set_defaults),    LIBRARY_SYMBOL(jpeg, jpeg_set_quality),
        LIBRARY_SYMBOL(jpeg, jpeg_start_compress),  LIBRARY_SYMBOL(jpeg, jpeg_write_scanlines),
        LIBRARY_SYMBOL(jpeg, jpeg_finish_compress), LIBRARY_SYMBOL(jpeg, jpeg_destroy_compress),
    };
    return shared_library_load(JPEG_LIBRARY, symbols, COUNT_OF(symbols), "write JPEG", NULL,
                               jpeg->sink->reporter);
}

static void stop_writing(j_common_ptr common)
{
    struct jpeg_writer *jpeg = common->client_data;
    char cause[JMSG_LENGTH_MAX];
    common->err->format_message(common, cause);
    report_error(jpeg->sink->reporter, NULL, CODE_CANNOT_WRITE, "cannot encode JPEG: %s", cause);
    longjmp(jpeg->escape, 1);
}

static void ignore_message(j_common_ptr common)
{
    (void)common;
}

static void empty_pending(j_compress_ptr compressor)
{
    struct jpeg_writer *jpeg = compressor->client_data;
    jpeg->destination.next_output_byte = jpeg->pending;
    jpeg->destination.free_in_buffer = PENDING_BYTES;
}

static boolean write_full(j_compress_ptr compressor)
{
    struct jpeg_writer *jpeg = compressor->client_data;
    if (!sink_write(jpeg->sink, jpeg->pending, PENDING_BYTES))
        longjmp(jpeg->escape, 1);
    empty_pending(compressor);
    return TRUE;
}

static void write_rest(j_compress_ptr compressor)
{
    struct jpeg_writer *jpeg = compressor->client_data;
    if (!sink_write(jpeg->sink, jpeg->pending, PENDING_BYTES - jpeg->destination.free_in_buffer))
        longjmp(jpeg->escape, 1);
}

static bool start(struct jpeg_writer *jpeg, bool small)
{
    struct jpeg_compress_struct *compressor = &jpeg->compressor;
    compressor->err = jpeg->jpeg_std_error(&jpeg->errors);
    compressor->client_data = jpeg;
    jpeg->errors.error_exit = stop_writing;
    jpeg->errors.output_message = ignore_message;
    jpeg->destination = (struct jpeg_destination_mgr){.init_destination = empty_pending,
                                                      .empty_output_buffer = write_full,
                                                      .term_destination = write_rest};
    if (setjmp(jpeg->escape))
        return false;
    jpeg->jpeg_CreateCompress(compressor, JPEG_LIB_VERSION, sizeof *compressor);
    compressor->dest = &jpeg->destination;
    compressor->image_width = (JDIMENSION)jpeg->picture->width;
    compressor->image_height = (JDIMENSION)jpeg->picture->height;
    compressor->input_components = 3;
    compressor->in_color_space = JCS_RGB;
    jpeg->jpeg_set_defaults(compressor);
    jpeg->jpeg_set_quality(compressor, small ? SMALL_QUALITY : QUALITY, TRUE);
    jpeg->jpeg_start_compress(compressor, TRUE);
    return true;
}

/* JPEG has no alpha, so a picture that has is shown over black. */
static bool convert_band(void *context, const struct band *band, struct encoded_band *out)
{
    const struct jpeg_writer *jpeg = context;
    size_t count = (size_t)band->canvas.area.width * (size_t)band->canvas.area.height;
    if (!buffer_reserve(&out->bytes, 3 * count + 1))
        return report_no_memory(jpeg->sink->reporter);
    const uint32_t *pixels = band->canvas.pixels;
    char *rgb = out->bytes.data;
    bool has_alpha = jpeg->picture->has_alpha;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = pixels[i];
        if (has_alpha)
            pixel = pixel_of(pixel_channel(pixel, CHANNEL_RED) * pixel_alpha(pixel) / 255,
                             pixel_channel(pixel, CHANNEL_GREEN) * pixel_alpha(pixel) / 255,
                             pixel_channel(pixel, CHANNEL_BLUE) * pixel_alpha(pixel) / 255, 255);
        memcpy(rgb + 3 * i, &pixel, sizeof pixel);
    }
    out->bytes.size = 3 * count;
    return true;
}

static bool compress_band(void *context, const struct encoded_band *band)
{
    struct jpeg_writer *jpeg = context;
    if (setjmp(jpeg->escape))
        return false;
    for (size_t offset = 0; offset < band->bytes.size; offset += 3 * (size_t)jpeg->picture->width) {
        JSAMPROW row = (JSAMPROW)band->bytes.data + offset;
        jpeg->jpeg_write_scanlines(&jpeg->compressor, &row, 1);
    }
    return true;
}

static bool finish(struct jpeg_writer *jpeg)
{
    if (setjmp(jpeg->escape))
        return false;
    jpeg->jpeg_finish_compress(&jpeg->compressor);
    return true;
}

bool encode_jpeg(const struct picture *picture, struct encoding encoding, const struct sink *sink)
{
    struct jpeg_writer *jpeg = calloc(1, sizeof *jpeg);
    if (!jpeg)
        return report_no_memory(sink->reporter);
    jpeg->picture = picture;
    jpeg->sink = sink;
    bool written = load_libjpeg(jpeg);
    if (written) {
        struct band_encoder encoder = {convert_band, compress_band, jpeg, 0};
        written = start(jpeg, encoding.small) &&
                  bands_encode(picture, &encoder, encoding.threads, sink->reporter) && finish(jpeg);
        jpeg->jpeg_destroy_compress(&jpeg->compressor);
    }
    free(jpeg);
    return written;
}
