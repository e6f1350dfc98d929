/* Bytes as text, for a page that carries them. A lack of memory shows in `out`. */
#ifndef TERRAC_BASE_TEXT_PACKING_H
#define TERRAC_BASE_TEXT_PACKING_H

#include "base/buffer.h"

void pack_base64(struct buffer *out, struct slice bytes);
/* The base64 of a zlib stream, which a browser opens with DecompressionStream('deflate'). */
void pack_deflated(struct buffer *out, struct slice bytes);

#endif
