/* A deflate coder for filtered rows of a map. Such rows are noise, which only Huffman codes shrink,
 * between long repeats of whole tiles. So it looks for repeats at few places, and spends its time
 * on literals. */
#ifndef TERRAC_IMAGE_CODEC_DEFLATE_H
#define TERRAC_IMAGE_CODEC_DEFLATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The memory that a call needs for its own use, and the most that it can write. */
size_t deflate_scratch_bytes(void);
size_t deflate_most_bytes(size_t size);

/* Writes blocks that refer to nothing before `data` and end on a byte, so that the results of many
 * calls join into one stream. Returns their length. */
size_t deflate_rows(const uint8_t *data, size_t size, bool ends_stream, uint8_t *out,
                    void *scratch);

#endif
