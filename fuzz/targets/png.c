/* Image headers, and the PNG fast path: what it takes, libpng must decode to the same pixels. */
#include "../harness.h"

#include "image/codec/decode.h"
#include "image/codec/png_format.h"

#include <zlib.h>

enum { LARGEST_DECODED_PX = 1 << 16 };

static void add_word(struct buffer *file, size_t value)
{
    uint8_t bytes[4];
    big_endian_write(bytes, (uint32_t)value);
    buffer_append(file, bytes, sizeof bytes);
}

static void add_chunk(struct buffer *file, const char *type, struct slice data)
{
    add_word(file, data.size);
    buffer_append(file, type, 4);
    buffer_add_slice(file, data);
    add_word(file, crc32_z(crc32_z(0, (const void *)type, 4), (const void *)data.data, data.size));
}

static void add_deflated_chunk(struct buffer *file, struct slice rows)
{
    uLongf size = compressBound(rows.size);
    void *stream = malloc(size);
    REQUIRE(stream && compress2(stream, &size, (const void *)rows.data, rows.size, 0) == Z_OK);
    add_chunk(file, "IDAT", (struct slice){stream, size});
    free(stream);
}

/* Mends each CRC that is not 0, and turns a chunk ROWS into an IDAT, so that mutations get past
 * the checksums. */
static void repair(struct buffer *file, struct slice rest)
{
    const size_t frame_bytes = CHUNK_HEAD_BYTES + CHUNK_CRC_BYTES;
    if (decode_is_png((const uint8_t *)rest.data, rest.size)) {
        buffer_append(file, rest.data, SIGNATURE_BYTES);
        rest = slice_from(rest, SIGNATURE_BYTES);
    }
    while (file->size && rest.size >= frame_bytes) {
        struct slice data = {rest.data + CHUNK_HEAD_BYTES,
                             big_endian_read((const uint8_t *)rest.data)};
        if (data.size > rest.size - frame_bytes)
            break;
        if (memcmp(rest.data + 4, "ROWS", 4) == 0)
            add_deflated_chunk(file, data);
        else if (big_endian_read((const uint8_t *)data.data + data.size))
            add_chunk(file, rest.data + 4, data);
        else
            buffer_append(file, rest.data, frame_bytes + data.size);
        rest = slice_from(rest, frame_bytes + data.size);
    }
    buffer_add_slice(file, rest);
}

static void compare_decoders(const struct encoded_image *file, struct bitmap size)
{
    struct bitmap wanted = size;
    bool is_readable = outcome(decode_with_libpng(file, &wanted));
    const struct kernels *kernels[] = {&plain_kernels, kernels_select()};
    for (size_t i = 0; i < COUNT_OF(kernels); i++) {
        struct bitmap quick = size;
        if (!decode_png_quickly(file, kernels[i], &quick))
            continue;
        REQUIRE(is_readable);
        REQUIRE(memcmp(quick.pixels, wanted.pixels, bitmap_area(&size) * sizeof(uint32_t)) == 0);
        bitmap_release(&quick);
    }
    bitmap_release(&wanted);
}

void fuzz_png(struct slice input)
{
    struct buffer repaired = {0};
    repair(&repaired, input);
    /* A copy with no room to spare shows a read past its end. */
    uint8_t *bytes = malloc(repaired.size + !repaired.size);
    REQUIRE(bytes && !repaired.failed);
    memcpy(bytes, buffer_text(&repaired), repaired.size);
    struct encoded_image file = {bytes, repaired.size, "input.png", NULL, &listener};
    struct bitmap size = {0};
    if (outcome(decode_size(&file, &size.width, &size.height)) && decode_is_png(bytes, file.size) &&
        bitmap_area(&size) <= LARGEST_DECODED_PX)
        compare_decoders(&file, size);
    free(bytes);
    buffer_release(&repaired);
}
