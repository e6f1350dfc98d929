/* The fast path: 8-bit RGBA, RGB and palette files without interlacing, which nearly all terrain
 * art is. Whatever is odd about a file is left to libpng, to forgive or to explain. */
#include "image/codec/decode.h"
#include "image/codec/png_format.h"

#include <libdeflate.h>

enum { PALETTE_ENTRIES = 256 };

struct png_parts {
    size_t bytes_per_pixel; /* 1 for a palette */
    struct slice palette, alphas, stream;
    struct buffer joined; /* holds the stream if it spans several chunks */
};

/* 0 for a kind that is left to libpng. */
static size_t bytes_per_pixel(const struct encoded_image *file)
{
    const uint8_t *kind = file->bytes + IHDR_OFFSET + 8;
    if (file->size < IHDR_OFFSET + IHDR_BYTES ||
        big_endian_read(file->bytes + SIGNATURE_BYTES) != IHDR_BYTES || kind[0] != 8 || kind[2] ||
        kind[3] || kind[4])
        return 0;
    if (kind[1] == COLOUR_TYPE_RGBA)
        return 4;
    return kind[1] == COLOUR_TYPE_RGB ? 3 : kind[1] == COLOUR_TYPE_PALETTE;
}

/* An optional chunk's name is four letters, of which the first is in lower case. */
static bool is_optional_chunk(const uint8_t *type)
{
    enum { SMALL = 'a' - 'A' };
    for (int i = 0; i < 4; i++)
        if ((type[i] | SMALL) < 'a' || (type[i] | SMALL) > 'z')
            return false;
    return type[0] & SMALL;
}

/* Takes a chunk that comes between the header and the pixels. */
static bool take_early_chunk(struct png_parts *parts, const uint8_t *type, struct slice data)
{
    if (memcmp(type, "PLTE", 4) == 0) {
        bool is_first = !parts->palette.data;
        parts->palette = data;
        return is_first && parts->bytes_per_pixel == 1 && data.size % 3 == 0 &&
               data.size / 3 <= PALETTE_ENTRIES;
    }
    if (memcmp(type, "tRNS", 4) == 0) {
        bool is_first = !parts->alphas.data;
        parts->alphas = data;
        return is_first && data.size <= parts->palette.size / 3;
    }
    return is_optional_chunk(type);
}

static void take_data_chunk(struct png_parts *parts, struct slice data, size_t file_bytes)
{
    if (!parts->stream.data) {
        parts->stream = data;
        return;
    }
    if (!parts->joined.data && buffer_reserve(&parts->joined, file_bytes))
        buffer_add_slice(&parts->joined, parts->stream);
    buffer_add_slice(&parts->joined, data);
    parts->stream = buffer_slice(&parts->joined);
}

static bool find_parts(const struct encoded_image *file, struct png_parts *parts)
{
    const size_t frame_bytes = CHUNK_HEAD_BYTES + CHUNK_CRC_BYTES;
    for (size_t offset = SIGNATURE_BYTES; file->size - offset >= frame_bytes;) {
        const uint8_t *type = file->bytes + offset + 4;
        struct slice data = {(const char *)type + 4, big_endian_read(file->bytes + offset)};
        if (data.size > file->size - offset - frame_bytes)
            return false;
        bool is_data = memcmp(type, "IDAT", 4) == 0;
        if (parts->stream.data && !is_data)
            return !parts->joined.failed && (parts->bytes_per_pixel > 1 || parts->palette.size);
        if (libdeflate_crc32(0, type, 4 + data.size) != big_endian_read(type + 4 + data.size))
            return false;
        if (is_data)
            take_data_chunk(parts, data, file->size);
        else if (offset != SIGNATURE_BYTES && !take_early_chunk(parts, type, data))
            return false;
        offset += frame_bytes + data.size;
    }
    return false;
}

/* libpng, and so the game, refuses data that refers back further than the window that its stream
 * declares. libdeflate does not check that, so such files are left to libpng. */
static bool window_suffices(struct slice stream, size_t inflated_bytes)
{
    enum { SMALLEST_WINDOW_BYTES = 256, LARGEST_WINDOW_BYTES = 32768 };
    if (!stream.size)
        return false;
    size_t window_bytes = (size_t)SMALLEST_WINDOW_BYTES << ((uint8_t)stream.data[0] >> 4);
    return window_bytes >= inflated_bytes || window_bytes == LARGEST_WINDOW_BYTES;
}

static bool inflate_exactly(struct slice stream, void *out, size_t bytes)
{
    if (!window_suffices(stream, bytes))
        return false;
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    if (!inflater)
        return false;
    enum libdeflate_result result =
        libdeflate_zlib_decompress(inflater, stream.data, stream.size, out, bytes, NULL);
    libdeflate_free_decompressor(inflater);
    return result == LIBDEFLATE_SUCCESS;
}

/* The inflated rows, each after its filter's byte. */
struct filtered_rows {
    uint8_t *bytes;
    size_t row_bytes;
    const uint32_t *zeros; /* the row above the first */
};

static bool filters_are_known(const struct filtered_rows *rows, int height)
{
    for (size_t y = 0; y < (size_t)height; y++)
        if (rows->bytes[y * rows->row_bytes] >= FILTER_COUNT)
            return false;
    return true;
}

/* RGB is widened first, so that one kernel serves; the fourth byte is noise until the end. */
static void unfilter_colours(const struct filtered_rows *rows, bool has_alpha,
                             const struct kernels *kernels, const struct bitmap *image)
{
    size_t width = (size_t)image->width;
    for (int y = 0; y < image->height; y++) {
        const uint8_t *filtered = rows->bytes + (size_t)y * rows->row_bytes;
        enum png_filter filter = *filtered++;
        uint32_t *row = bitmap_row(image, y);
        for (size_t x = 0; !has_alpha && x < width; x++) {
            uint32_t pixel;
            memcpy(&pixel, filtered + 3 * x, sizeof pixel);
            row[x] = pixel;
        }
        kernels_unfilter(kernels, filter, row, has_alpha ? filtered : (const uint8_t *)row,
                         y ? row - width : rows->zeros, width);
        for (size_t x = 0; !has_alpha && x < width; x++)
            row[x] = pixel_with_alpha(row[x], 255);
    }
}

static void unfilter_indices(const struct filtered_rows *rows, const struct png_parts *parts,
                             const struct bitmap *image)
{
    uint32_t palette[PALETTE_ENTRIES] = {0};
    for (size_t i = 0; i < PALETTE_ENTRIES; i++) {
        if (i < parts->palette.size / 3)
            memcpy(&palette[i], parts->palette.data + 3 * i, 3);
        palette[i] = pixel_with_alpha(
            palette[i], i < parts->alphas.size ? (uint8_t)parts->alphas.data[i] : 255);
    }
    size_t width = (size_t)image->width;
    const uint8_t *above = (const uint8_t *)rows->zeros;
    for (int y = 0; y < image->height; y++) {
        uint8_t *indices = rows->bytes + (size_t)y * rows->row_bytes;
        enum png_filter filter = *indices++;
        for (size_t x = 0; filter != FILTER_NONE && x < width; x++)
            indices[x] = (uint8_t)(indices[x] + filter_predict(filter, x ? indices[x - 1] : 0,
                                                               above[x], x ? above[x - 1] : 0));
        uint32_t *row = bitmap_row(image, y);
        for (size_t x = 0; x < width; x++)
            row[x] = palette[indices[x]];
        above = indices;
    }
}

/* The rows are inflated into the far end of the image's own memory. It has enough to spare that
 * the pixels, which grow from the near end, never reach a byte that is still needed. */
static bool read_rows(const struct png_parts *parts, const struct kernels *kernels,
                      struct bitmap *image)
{
    size_t width = (size_t)image->width;
    size_t height = (size_t)image->height;
    size_t shared_words = width * height + (width + height) / 4 + 1;
    uint32_t *pixels = malloc((shared_words + width) * sizeof *pixels);
    if (!pixels)
        return false;
    struct filtered_rows rows = {.row_bytes = 1 + width * parts->bytes_per_pixel};
    rows.bytes = (uint8_t *)(pixels + shared_words) - rows.row_bytes * height;
    rows.zeros = memset(pixels + shared_words, 0, width * sizeof *pixels);
    if (!inflate_exactly(parts->stream, rows.bytes, rows.row_bytes * height) ||
        !filters_are_known(&rows, image->height)) {
        free(pixels);
        return false;
    }
    image->pixels = pixels;
    if (parts->bytes_per_pixel == 1)
        unfilter_indices(&rows, parts, image);
    else
        unfilter_colours(&rows, parts->bytes_per_pixel == 4, kernels, image);
    return true;
}

bool decode_png_quickly(const struct encoded_image *file, const struct kernels *kernels,
                        struct bitmap *image)
{
    struct png_parts parts = {.bytes_per_pixel = bytes_per_pixel(file)};
    bool decoded =
        parts.bytes_per_pixel && find_parts(file, &parts) && read_rows(&parts, kernels, image);
    buffer_release(&parts.joined);
    return decoded;
}
