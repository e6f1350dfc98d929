/* The writers of each format. They take a picture whose size the format can hold. */
#ifndef TERRAC_IMAGE_CODEC_ENCODE_H
#define TERRAC_IMAGE_CODEC_ENCODE_H

#include "base/disk/output.h"
#include "image/picture.h"

/* Where a file's bytes go: to `output`, or if that is NULL, to `memory`. */
struct sink {
    struct output *output;
    struct buffer *memory;
    const struct reporter *reporter;
};

static inline bool sink_write(const struct sink *sink, const void *data, size_t bytes)
{
    if (sink->output)
        return output_write(sink->output, data, bytes);
    buffer_append(sink->memory, data, bytes);
    return !sink->memory->failed || report_no_memory(sink->reporter);
}

bool encode_png(const struct picture *picture, struct encoding encoding, const struct sink *sink);
bool encode_jpeg(const struct picture *picture, struct encoding encoding, const struct sink *sink);
bool encode_webp(const struct picture *picture, struct encoding encoding, const struct sink *sink);

/* The parts of a PNG, from which an animated one is made too. */

enum { SMALL_CHUNK_BYTES = 32 };

/* The signature and the header. */
bool encode_png_start(int width, int height, bool has_alpha, const struct sink *sink);
/* `size` is at most SMALL_CHUNK_BYTES. */
bool encode_png_chunk(const char *type, const uint8_t *data, size_t size, const struct sink *sink);
/* IDAT chunks; or, given a `sequence`, fdAT chunks that take their numbers from it. */
bool encode_png_pixels(const struct picture *picture, struct encoding encoding, uint32_t *sequence,
                       const struct sink *sink);

#endif
