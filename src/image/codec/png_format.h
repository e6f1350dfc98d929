/* What PNG's readers and writers share. */
#ifndef TERRAC_IMAGE_CODEC_PNG_FORMAT_H
#define TERRAC_IMAGE_CODEC_PNG_FORMAT_H

#include <stdint.h>

#define SIGNATURE_OF_PNG "\x89PNG\r\n\x1a\n"

enum {
    SIGNATURE_BYTES = 8,
    CHUNK_HEAD_BYTES = 8, /* its length and type */
    CHUNK_CRC_BYTES = 4,
    IHDR_BYTES = 13,
    IHDR_OFFSET = SIGNATURE_BYTES + CHUNK_HEAD_BYTES,
    COLOUR_TYPE_OFFSET = IHDR_OFFSET + 9,
    COLOUR_TYPE_GREY = 0,
    COLOUR_TYPE_RGB = 2,
    COLOUR_TYPE_PALETTE = 3,
    COLOUR_TYPE_RGBA = 6,
};

static inline uint32_t big_endian_read(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static inline void big_endian_write(uint8_t *bytes, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
}

#endif
