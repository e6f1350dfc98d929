#include "base/text/packing.h"

#include <stdlib.h>
#include <zlib.h>

void pack_base64(struct buffer *out, struct slice bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < bytes.size ? (uint8_t)bytes.data[at + i] : 0);
        char text[] = "====";
        for (size_t i = 0; i < 4 && at + i <= bytes.size; i++)
            text[i] = digits[group >> (18 - 6 * i) & 63];
        buffer_append(out, text, 4);
    }
}

void pack_deflated(struct buffer *out, struct slice bytes)
{
    uLongf size = compressBound((uLong)bytes.size);
    char *packed = malloc(size);
    if (packed &&
        compress((Bytef *)packed, &size, (const Bytef *)bytes.data, (uLong)bytes.size) == Z_OK)
        pack_base64(out, (struct slice){packed, size});
    else
        out->failed = true;
    free(packed);
}
