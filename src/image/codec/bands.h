/* Draws and encodes a picture in bands on several threads, and hands the results over in order.
 * Memory does not grow with the picture's height, and no byte depends on the number of threads. */
#ifndef TERRAC_IMAGE_CODEC_BANDS_H
#define TERRAC_IMAGE_CODEC_BANDS_H

#include "image/picture.h"

struct band {
    size_t number;
    bool is_last;
    struct canvas canvas; /* its rows have no padding */
    /* Just before the pixels lies room for one more row, a byte for each row and 32 bytes, so that
     * an encoder can filter the rows in place. */
    uint8_t *room;
    void *scratch; /* this thread's */
};

/* Its memory is reused from band to band. */
struct encoded_band {
    struct buffer bytes;
    uint32_t checksum;
    size_t checked_bytes;
};

/* Both functions report their failures. */
struct band_encoder {
    /* Threads call it at once. It may overwrite the pixels. */
    bool (*encode)(void *context, const struct band *band, struct encoded_band *out);
    /* Called for one band at a time, from the top down. */
    bool (*emit)(void *context, const struct encoded_band *band);
    void *context;
    size_t scratch_bytes;
};

/* The height of each band but the last. It divides a hex's. */
int band_height_px(int width);

bool bands_encode(const struct picture *picture, const struct band_encoder *encoder,
                  unsigned threads, const struct reporter *reporter);

#endif
