/* Grey and colour JPEG art, through libjpeg with its defaults, as in the game. */
#include "base/array.h"
#include "base/shared_library.h"
#include "image/codec/decode.h"
#include "image/codec/libjpeg.h"

#include <jerror.h>

struct jpeg_reader {
    LIBRARY_FIELD(jpeg_std_error);
    LIBRARY_FIELD(jpeg_CreateDecompress);
    LIBRARY_FIELD(jpeg_mem_src);
    LIBRARY_FIELD(jpeg_read_header);
    LIBRARY_FIELD(jpeg_start_decompress);
    LIBRARY_FIELD(jpeg_read_scanlines);
    LIBRARY_FIELD(jpeg_destroy_decompress);

    const struct encoded_image *file;
    struct jpeg_decompress_struct decompressor;
    struct jpeg_error_mgr errors;
    jmp_buf escape; /* libjpeg cannot return a failure */
};

static bool load_libjpeg(struct jpeg_reader *jpeg)
{
    const struct library_symbol symbols[] = {
        LIBRARY_SYMBOL(jpeg, jpeg_std_error),
        LIBRARY_SYMBOL(jpeg, jpeg_CreateDecompress),
        LIBRARY_SYMBOL(jpeg, jpeg_mem_src),
        LIBRARY_SYMBOL(jpeg, jpeg_read_header),
        LIBRARY_SYMBOL(jpeg, jpeg_start_decompress),
        LIBRARY_SYMBOL(jpeg, jpeg_read_scanlines),
        LIBRARY_SYMBOL(jpeg, jpeg_destroy_decompress),
    };
    return decode_load_library(jpeg->file, JPEG_LIBRARY, symbols, COUNT_OF(symbols));
}

static void stop_reading(j_common_ptr common)
{
    struct jpeg_reader *jpeg = common->client_data;
    char cause[JMSG_LENGTH_MAX];
    common->err->format_message(common, cause);
    if (common->err->msg_code == JERR_OUT_OF_MEMORY)
        report_no_memory(jpeg->file->reporter);
    else
        decode_fail(jpeg->file, cause);
    longjmp(jpeg->escape, 1);
}

/* libjpeg calls this for the first fault that it forgives. */
static void warn_of_damage(j_common_ptr common)
{
    const struct encoded_image *file = ((const struct jpeg_reader *)common->client_data)->file;
    char cause[JMSG_LENGTH_MAX];
    common->err->format_message(common, cause);
    report_warning(file->reporter, file->at, CODE_DAMAGED_IMAGE, "the image %s is damaged: %s",
                   file->name, cause);
}

/* Each row arrives as RGB at its own start, and is widened from its far end. */
static void read_rows(struct jpeg_reader *jpeg, const struct bitmap *image)
{
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = bitmap_row(image, y);
        JSAMPROW samples = (JSAMPROW)row;
        jpeg->jpeg_read_scanlines(&jpeg->decompressor, &samples, 1);
        for (size_t x = (size_t)image->width; x--;)
            row[x] = pixel_of(samples[3 * x], samples[3 * x + 1], samples[3 * x + 2], 255);
    }
}

static bool try_reading(struct jpeg_reader *jpeg, struct bitmap *image)
{
    const struct encoded_image *file = jpeg->file;
    struct jpeg_decompress_struct *decompressor = &jpeg->decompressor;
    if (setjmp(jpeg->escape))
        return false;
    jpeg->jpeg_CreateDecompress(decompressor, JPEG_LIB_VERSION, sizeof *decompressor);
    jpeg->jpeg_mem_src(decompressor, file->bytes, (unsigned long)file->size);
    jpeg->jpeg_read_header(decompressor, TRUE);
    if (decompressor->image_width != (JDIMENSION)image->width ||
        decompressor->image_height != (JDIMENSION)image->height)
        return decode_fail(file, "its headers disagree about its size");
    if (decompressor->out_color_space == JCS_CMYK)
        return decode_with_sdl(file, image);
    decompressor->out_color_space = JCS_RGB;
    if (!bitmap_create(image, image->width, image->height, file->at, file->reporter))
        return false;
    jpeg->jpeg_start_decompress(decompressor);
    read_rows(jpeg, image);
    return true;
}

bool decode_with_libjpeg(const struct encoded_image *file, struct bitmap *image)
{
    struct jpeg_reader jpeg = {.file = file};
    if (!load_libjpeg(&jpeg))
        return false;
    jpeg.decompressor.err = jpeg.jpeg_std_error(&jpeg.errors);
    jpeg.decompressor.client_data = &jpeg;
    jpeg.errors.error_exit = stop_reading;
    jpeg.errors.output_message = warn_of_damage;
    bool decoded = try_reading(&jpeg, image);
    jpeg.jpeg_destroy_decompress(&jpeg.decompressor);
    if (!decoded)
        bitmap_release(image);
    return decoded;
}
