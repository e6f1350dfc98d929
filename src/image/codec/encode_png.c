/* Each band is filtered and deflated on its own, and becomes one chunk. Together the chunks make
 * one zlib stream, since each ends on a byte and none refers to an earlier one. */
#include "image/codec/bands.h"
#include "image/codec/deflate.h"
#include "image/codec/encode.h"
#include "image/codec/png_format.h"
#include "image/kernels/kernels.h"

#include <libdeflate.h>
#include <zlib.h>

enum { SEQUENCE_BYTES = 4, SMALL_ZLIB_LEVEL = 7, SMALL_ZLIB_MEMORY_LEVEL = 9 };

struct png_stream {
    const struct sink *sink;
    const struct kernels *kernels;
    unsigned channels;
    bool small, is_numbered;
    uint32_t first_number, chunks_emitted;
    uint32_t adler;
};

/* Fills in the length, type and CRC around the `size` bytes of data, and gives the whole length. */
static size_t frame_chunk(uint8_t *chunk, const char *type, size_t size)
{
    big_endian_write(chunk, (uint32_t)size);
    memcpy(chunk + 4, type, 4);
    big_endian_write(chunk + CHUNK_HEAD_BYTES + size, libdeflate_crc32(0, chunk + 4, 4 + size));
    return CHUNK_HEAD_BYTES + size + CHUNK_CRC_BYTES;
}

bool encode_png_chunk(const char *type, const uint8_t *data, size_t size, const struct sink *sink)
{
    uint8_t chunk[CHUNK_HEAD_BYTES + SMALL_CHUNK_BYTES + CHUNK_CRC_BYTES];
    if (size)
        memcpy(chunk + CHUNK_HEAD_BYTES, data, size);
    return sink_write(sink, chunk, frame_chunk(chunk, type, size));
}

bool encode_png_start(int width, int height, bool has_alpha, const struct sink *sink)
{
    uint8_t header[IHDR_BYTES] = {[8] = 8, [9] = has_alpha ? COLOUR_TYPE_RGBA : COLOUR_TYPE_RGB};
    big_endian_write(header, (uint32_t)width);
    big_endian_write(header + 4, (uint32_t)height);
    return sink_write(sink, SIGNATURE_OF_PNG, SIGNATURE_BYTES) &&
           encode_png_chunk("IHDR", header, sizeof header, sink);
}

/* In both of these, `above` is NULL on a band's first row, which must not depend on another band.
 */
static void filter_quickly(const struct png_stream *png, uint8_t *out, const uint32_t *row,
                           const uint32_t *above, size_t width)
{
    *out++ = above ? FILTER_UP : FILTER_SUB;
    if (above) {
        png->kernels->subtract(out, row, above, width, png->channels);
    } else {
        memcpy(out, row, png->channels);
        png->kernels->subtract(out + png->channels, row + 1, row, width - 1, png->channels);
    }
}

static inline uint8_t residue(enum png_filter filter, const uint8_t *row, const uint8_t *above,
                              size_t i)
{
    int left = i < 4 ? 0 : row[i - 4];
    int corner = i < 4 ? 0 : above[i - 4];
    return (uint8_t)(row[i] - filter_predict(filter, left, above[i], corner));
}

/* Takes the filter that leaves the smallest residues. */
static void filter_with_care(const struct png_stream *png, uint8_t *out, const uint32_t *row,
                             const uint32_t *above, size_t width)
{
    if (!above) {
        filter_quickly(png, out, row, above, width);
        return;
    }
    const uint8_t *bytes = (const uint8_t *)row;
    const uint8_t *upper = (const uint8_t *)above;
    enum png_filter best = FILTER_NONE;
    size_t least_cost = SIZE_MAX;
    for (enum png_filter filter = FILTER_NONE; filter < FILTER_COUNT; filter++) {
        size_t cost = 0;
        for (size_t x = 0; x < width; x++)
            for (unsigned channel = 0; channel < png->channels; channel++)
                cost += (size_t)abs((int8_t)residue(filter, bytes, upper, 4 * x + channel));
        if (cost < least_cost) {
            least_cost = cost;
            best = filter;
        }
    }
    *out++ = (uint8_t)best;
    for (size_t x = 0; x < width; x++)
        for (unsigned channel = 0; channel < png->channels; channel++)
            *out++ = residue(best, bytes, upper, 4 * x + channel);
}

/* Leaves the filtered rows at the start of the band's room, and gives their length. */
static size_t filter_band(const struct png_stream *png, const struct band *band)
{
    size_t width = (size_t)band->canvas.area.width;
    size_t height = (size_t)band->canvas.area.height;
    size_t row_bytes = 1 + width * png->channels;
    for (size_t y = 0; y < height; y++) {
        const uint32_t *row = band->canvas.pixels + y * width;
        (png->small ? filter_with_care : filter_quickly)(png, band->room + y * row_bytes, row,
                                                         y ? row - width : NULL, width);
    }
    return height * row_bytes;
}

/* Gives the length of its output, or 0 when memory runs out. */
static size_t deflate_tightly(const struct band *band, size_t size, uint8_t *out, size_t capacity)
{
    z_stream stream = {.next_in = band->room, .avail_in = (uInt)size, .avail_out = (uInt)capacity};
    stream.next_out = out;
    if (deflateInit2(&stream, SMALL_ZLIB_LEVEL, Z_DEFLATED, -MAX_WBITS, SMALL_ZLIB_MEMORY_LEVEL,
                     Z_FILTERED) != Z_OK)
        return 0;
    int result = deflate(&stream, band->is_last ? Z_FINISH : Z_SYNC_FLUSH);
    size_t left = stream.avail_out;
    deflateEnd(&stream);
    return result >= Z_OK && left ? capacity - left : 0;
}

static bool encode_band(void *context, const struct band *band, struct encoded_band *out)
{
    enum { FRAMING_BYTES = 64 };
    const struct png_stream *png = context;
    size_t size = filter_band(png, band);
    out->checksum = libdeflate_adler32(1, band->room, size);
    out->checked_bytes = size;

    size_t capacity = deflate_most_bytes(size);
    if (!buffer_reserve(&out->bytes, capacity + FRAMING_BYTES))
        return report_no_memory(png->sink->reporter);
    uint8_t *chunk = (uint8_t *)out->bytes.data;
    uint8_t *end = chunk + CHUNK_HEAD_BYTES;
    if (png->is_numbered) {
        big_endian_write(end, png->first_number + (uint32_t)band->number);
        end += SEQUENCE_BYTES;
    }
    if (band->number == 0) {
        /* zlib's header, for deflate with a window of 32 KiB. */
        *end++ = 0x78;
        *end++ = 0x01;
    }
    size_t deflated = png->small
                          ? deflate_tightly(band, size, end, capacity)
                          : deflate_rows(band->room, size, band->is_last, end, band->scratch);
    if (!deflated)
        return report_no_memory(png->sink->reporter);
    out->bytes.size = frame_chunk(chunk, png->is_numbered ? "fdAT" : "IDAT",
                                  (size_t)(end - chunk) - CHUNK_HEAD_BYTES + deflated);
    return true;
}

static bool emit_band(void *context, const struct encoded_band *band)
{
    struct png_stream *png = context;
    png->adler =
        (uint32_t)adler32_combine(png->adler, band->checksum, (z_off_t)band->checked_bytes);
    png->chunks_emitted++;
    return sink_write(png->sink, band->bytes.data, band->bytes.size);
}

bool encode_png_pixels(const struct picture *picture, struct encoding encoding, uint32_t *sequence,
                       const struct sink *sink)
{
    struct png_stream png = {.sink = sink,
                             .kernels = kernels_select(),
                             .channels = picture->has_alpha ? 4 : 3,
                             .small = encoding.small,
                             .is_numbered = sequence != NULL,
                             .first_number = sequence ? *sequence : 0,
                             .adler = 1};
    struct band_encoder encoder = {encode_band, emit_band, &png,
                                   encoding.small ? 0 : deflate_scratch_bytes()};
    if (!bands_encode(picture, &encoder, encoding.threads, sink->reporter))
        return false;

    uint8_t trailer[SEQUENCE_BYTES + sizeof png.adler];
    big_endian_write(trailer, png.first_number + png.chunks_emitted);
    big_endian_write(trailer + SEQUENCE_BYTES, png.adler);
    if (!sequence)
        return encode_png_chunk("IDAT", trailer + SEQUENCE_BYTES, sizeof png.adler, sink);
    *sequence += png.chunks_emitted + 1;
    return encode_png_chunk("fdAT", trailer, sizeof trailer, sink);
}

bool encode_png(const struct picture *picture, struct encoding encoding, const struct sink *sink)
{
    return encode_png_start(picture->width, picture->height, picture->has_alpha, sink) &&
           encode_png_pixels(picture, encoding, NULL, sink) &&
           encode_png_chunk("IEND", NULL, 0, sink);
}
