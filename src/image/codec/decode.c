#include "image/codec/decode.h"

#include "image/codec/png_format.h"

#include <stdio.h>

struct stated_size {
    int64_t width, height;
};

static bool has_text_at(const struct encoded_image *file, size_t offset, const char *text)
{
    size_t length = strlen(text);
    return file->size >= offset + length && memcmp(file->bytes + offset, text, length) == 0;
}

bool decode_is_png(const uint8_t *bytes, size_t size)
{
    return size >= SIGNATURE_BYTES && memcmp(bytes, SIGNATURE_OF_PNG, SIGNATURE_BYTES) == 0;
}

bool decode_is_keyed_grey(const uint8_t *bytes, size_t size)
{
    if (!decode_is_png(bytes, size) || size <= COLOUR_TYPE_OFFSET ||
        bytes[COLOUR_TYPE_OFFSET] != COLOUR_TYPE_GREY)
        return false;
    for (uint64_t offset = SIGNATURE_BYTES; offset + CHUNK_HEAD_BYTES <= size;) {
        const uint8_t *chunk = bytes + offset;
        if (memcmp(chunk + 4, "IDAT", 4) == 0)
            break;
        if (memcmp(chunk + 4, "tRNS", 4) == 0)
            return true;
        offset += (uint64_t)big_endian_read(chunk) + CHUNK_HEAD_BYTES + CHUNK_CRC_BYTES;
    }
    return false;
}

static bool read_png_size(const struct encoded_image *file, struct stated_size *size)
{
    if (file->size < DECODE_PNG_HEAD_BYTES || !has_text_at(file, IHDR_OFFSET - 4, "IHDR"))
        return false;
    const uint8_t *header = file->bytes + IHDR_OFFSET;
    *size = (struct stated_size){big_endian_read(header), big_endian_read(header + 4)};
    return true;
}

/* Walks the segments up to the first frame header, passing over stray bytes as libjpeg does. */
static bool read_jpeg_size(const struct encoded_image *file, struct stated_size *size)
{
    enum { FRAME_HEADER_BYTES = 9 };
    for (size_t offset = 2; offset + FRAME_HEADER_BYTES <= file->size;) {
        const uint8_t *segment = file->bytes + offset;
        unsigned marker = segment[1];
        bool has_length = marker > 0x01 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
        bool is_frame = marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (segment[0] != 0xFF || !has_length) {
            offset++;
        } else if (is_frame) {
            *size =
                (struct stated_size){segment[7] << 8 | segment[8], segment[5] << 8 | segment[6]};
            return true;
        } else {
            offset += 2 + (size_t)(segment[2] << 8 | segment[3]);
        }
    }
    return false;
}

static uint32_t little_endian_bits(const uint8_t *bytes, unsigned first, unsigned count)
{
    uint32_t value = 0;
    for (unsigned i = 0; i < count; i++)
        value |= ((unsigned)bytes[(first + i) / 8] >> (first + i) % 8 & 1U) << i;
    return value;
}

static bool read_webp_size(const struct encoded_image *file, struct stated_size *size)
{
    static const struct {
        char chunk[5];
        unsigned width_bit, height_bit, bits, least;
    } layouts[] = {{"VP8 ", 208, 224, 14, 0}, {"VP8L", 168, 182, 14, 1}, {"VP8X", 192, 216, 24, 1}};
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        unsigned bits = layouts[i].bits;
        if (has_text_at(file, 12, layouts[i].chunk) &&
            file->size * 8 >= layouts[i].height_bit + bits) {
            *size = (struct stated_size){
                little_endian_bits(file->bytes, layouts[i].width_bit, bits) + layouts[i].least,
                little_endian_bits(file->bytes, layouts[i].height_bit, bits) + layouts[i].least};
            return true;
        }
    }
    return false;
}

bool decode_size(const struct encoded_image *file, int *width, int *height)
{
    struct stated_size size;
    bool found;
    if (decode_is_png(file->bytes, file->size))
        found = read_png_size(file, &size);
    else if (has_text_at(file, 0, "\xFF\xD8\xFF"))
        found = read_jpeg_size(file, &size);
    else if (has_text_at(file, 0, "RIFF") && has_text_at(file, 8, "WEBP"))
        found = read_webp_size(file, &size);
    else
        return decode_fail(file, file->size ? "it is not a PNG, JPEG or WebP file" : "it is empty");
    if (!found)
        return decode_fail(file, "its header is damaged or cut short");
    if (!bitmap_check_size(size.width, size.height, slice_of(file->name), file->at, file->reporter))
        return false;
    *width = (int)size.width;
    *height = (int)size.height;
    return true;
}

bool decode_load_library(const struct encoded_image *file, const char *library,
                         const struct library_symbol *symbols, size_t count)
{
    char purpose[512];
    snprintf(purpose, sizeof purpose, "read %s", file->name);
    return shared_library_load(library, symbols, count, purpose, file->at, file->reporter);
}

bool decode_image(const struct encoded_image *file, const struct kernels *kernels,
                  struct bitmap *image)
{
    *image = (struct bitmap){0};
    if (!decode_size(file, &image->width, &image->height))
        return false;
    if (decode_is_png(file->bytes, file->size))
        return decode_png_quickly(file, kernels, image) || decode_with_libpng(file, image);
    return has_text_at(file, 0, "RIFF") ? decode_with_libwebp(file, image)
                                        : decode_with_libjpeg(file, image);
}
