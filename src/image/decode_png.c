/* The fast path: 8-bit RGBA without interlacing, which nearly all terrain art is. Whatever is odd
 * about a file is left to libpng, to forgive or to explain. */
#include "image/decode.h"
#include "image/png_format.h"

#include <libdeflate.h>

static bool is_usual_kind(const struct encoded_image *file)
{
    static const uint8_t rgba_8_bits[] = {8, COLOUR_TYPE_RGBA, 0, 0, 0};
    return file->size >= IHDR_OFFSET + IHDR_BYTES &&
           big_endian_read(file->bytes + SIGNATURE_BYTES) == IHDR_BYTES &&
           memcmp(file->bytes + IHDR_OFFSET + 8, rgba_8_bits, sizeof rgba_8_bits) == 0;
}

/* Finds the compressed pixels. If they span several chunks, they are gathered in `joined`. */
static bool find_stream(const struct encoded_image *file, struct slice *stream,
                        struct buffer *joined)
{
    const size_t frame_bytes = CHUNK_HEAD_BYTES + CHUNK_CRC_BYTES;
    for (size_t offset = SIGNATURE_BYTES; file->size - offset >= frame_bytes;) {
        const uint8_t *type = file->bytes + offset + 4;
        size_t length = big_endian_read(file->bytes + offset);
        if (length > file->size - offset - frame_bytes)
            return false;
        bool is_data = memcmp(type, "IDAT", 4) == 0;
        if (stream->data && !is_data)
            return !joined->failed;
        bool is_optional = type[0] >= 'a' && type[0] <= 'z';
        if ((!is_data && !is_optional && offset != SIGNATURE_BYTES) ||
            libdeflate_crc32(0, type, 4 + length) != big_endian_read(type + 4 + length))
            return false;
        if (is_data && !stream->data) {
            *stream = (struct slice){(const char *)type + 4, length};
        } else if (is_data) {
            if (!joined->data && buffer_reserve(joined, file->size))
                buffer_add_slice(joined, *stream);
            buffer_append(joined, type + 4, length);
            *stream = buffer_slice(joined);
        }
        offset += frame_bytes + length;
    }
    return false;
}

static bool inflate_exactly(struct slice stream, void *out, size_t bytes)
{
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    if (!inflater)
        return false;
    enum libdeflate_result result =
        libdeflate_zlib_decompress(inflater, stream.data, stream.size, out, bytes, NULL);
    libdeflate_free_decompressor(inflater);
    return result == LIBDEFLATE_SUCCESS;
}

/* The rows are inflated into the image's own memory, and close up as they are unfiltered. */
static bool read_rows(struct slice stream, const struct kernels *kernels, struct bitmap *image)
{
    size_t width = (size_t)image->width;
    size_t height = (size_t)image->height;
    size_t filtered_row_bytes = 4 * width + 1;
    size_t filtered_words = width * height + height / 4 + 1;
    uint32_t *pixels = malloc((filtered_words + width) * sizeof *pixels);
    if (!pixels)
        return false;
    const uint32_t *above = memset(pixels + filtered_words, 0, width * sizeof *pixels);
    bool sound = inflate_exactly(stream, pixels, filtered_row_bytes * height);
    for (size_t y = 0; sound && y < height; y++) {
        const uint8_t *filtered = (const uint8_t *)pixels + y * filtered_row_bytes;
        sound = filtered[0] < FILTER_COUNT;
        if (sound)
            kernels->unfilter(filtered[0], pixels + y * width, filtered + 1, above, width);
        above = pixels + y * width;
    }
    if (sound)
        image->pixels = pixels;
    else
        free(pixels);
    return sound;
}

bool decode_png_quickly(const struct encoded_image *file, const struct kernels *kernels,
                        struct bitmap *image)
{
    struct slice stream = {0};
    struct buffer joined = {0};
    bool decoded = is_usual_kind(file) && find_stream(file, &stream, &joined) &&
                   read_rows(stream, kernels, image);
    buffer_release(&joined);
    return decoded;
}
