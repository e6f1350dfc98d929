/* Every kind of PNG, with the pixels that the game sees: no gamma and no colour profiles. */
#include "image/codec/decode.h"

#include <png.h>

struct reading {
    const struct encoded_image *file;
    size_t offset;
    bool out_of_memory, warned;
};

static void stop_reading(png_structp png, png_const_charp cause)
{
    const struct reading *reading = png_get_error_ptr(png);
    if (reading->out_of_memory)
        report_no_memory(reading->file->reporter);
    else
        decode_fail(reading->file, cause);
    png_longjmp(png, 1);
}

/* The game draws a damaged file too, but it may have lost its transparency, so warn. */
static void warn_once(png_structp png, png_const_charp cause)
{
    struct reading *reading = png_get_error_ptr(png);
    if (!reading->warned && !reading->out_of_memory)
        report_warning(reading->file->reporter, reading->file->at, CODE_DAMAGED_IMAGE,
                       "the image %s is damaged: %s", reading->file->name, cause);
    reading->warned = true;
}

static png_voidp allocate(png_structp png, png_alloc_size_t bytes)
{
    struct reading *reading = png_get_mem_ptr(png);
    void *memory = malloc(bytes);
    reading->out_of_memory |= !memory;
    return memory;
}

static void read_bytes(png_structp png, png_bytep out, size_t count)
{
    struct reading *reading = png_get_io_ptr(png);
    if (count > reading->file->size - reading->offset)
        png_error(png, "the file is cut short");
    memcpy(out, reading->file->bytes + reading->offset, count);
    reading->offset += count;
}

static void clear_key_colour(const struct bitmap *image, uint32_t key)
{
    for (size_t i = 0; i < bitmap_area(image); i++)
        if (image->pixels[i] == key)
            image->pixels[i] = pixel_with_alpha(key, 0);
}

/* The game takes the two bytes of grey and alpha for one pixel with 5 bits of red, 6 of green and 5
 * of blue, and widens the green of each byte on its own. Only a pixel that is all zeros is clear.
 */
static void misread_keyed_grey(const struct bitmap *image)
{
    for (size_t i = 0; i < bitmap_area(image); i++) {
        unsigned grey = pixel_channel(image->pixels[i], CHANNEL_RED);
        unsigned alpha = pixel_alpha(image->pixels[i]);
        unsigned green = (alpha & 7) * 8 * 255 / 63 + (grey >> 5) * 255 / 63;
        image->pixels[i] = pixel_of((alpha >> 3) * 255 / 31, green, (grey & 31) * 255 / 31,
                                    grey || alpha ? 255 : 0);
    }
}

static void read_pixels(png_structp png, png_infop info, const struct bitmap *image)
{
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);

    /* In a 16-bit file, the game compares the low bytes of the transparent colour with the high
     * bytes of each pixel. */
    png_color_16p key = NULL;
    bool is_rgb = png_get_color_type(png, info) == PNG_COLOR_TYPE_RGB;
    bool has_key = is_rgb && png_get_tRNS(png, info, NULL, NULL, &key) && key;
    uint32_t key_pixel =
        has_key ? pixel_of(key->red & 255U, key->green & 255U, key->blue & 255U, 255) : 0;
    bool is_keyed_grey = png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY &&
                         png_get_valid(png, info, PNG_INFO_tRNS);
    if (!is_rgb) {
        png_set_expand(png);
        png_set_gray_to_rgb(png);
    }
    png_set_strip_16(png);
    png_set_filler(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != (size_t)image->width * sizeof *image->pixels)
        png_error(png, "its kind of pixel is not supported");

    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < image->height; y++)
            png_read_row(png, (png_bytep)bitmap_row(image, y), NULL);
    if (has_key)
        clear_key_colour(image, key_pixel);
    if (is_keyed_grey)
        misread_keyed_grey(image);
}

static bool try_reading(png_structp png, png_infop info, const struct bitmap *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    read_pixels(png, info, image);
    return true;
}

bool decode_with_libpng(const struct encoded_image *file, struct bitmap *image)
{
    struct bitmap result;
    if (!bitmap_create(&result, image->width, image->height, file->at, file->reporter))
        return false;
    struct reading reading = {.file = file};
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &reading, stop_reading,
                                               warn_once, &reading, allocate, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reading, read_bytes);
    bool decoded = info ? try_reading(png, info, &result) : report_no_memory(file->reporter);
    /* libpng goes on without a chunk that it has no memory for. */
    if (decoded && reading.out_of_memory)
        decoded = report_no_memory(file->reporter);
    png_destroy_read_struct(&png, &info, NULL);
    if (decoded)
        *image = result;
    else
        bitmap_release(&result);
    return decoded;
}
