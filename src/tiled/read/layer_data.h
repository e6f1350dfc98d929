/* Decodes the tile ids of one layer or chunk, in any of Tiled's encodings, as its text arrives. */
#ifndef TERRAC_TILED_READ_LAYER_DATA_H
#define TERRAC_TILED_READ_LAYER_DATA_H

#include "tiled/read/element.h"

enum data_encoding { DATA_ELEMENTS, DATA_CSV, DATA_BASE64, DATA_ZLIB, DATA_GZIP, DATA_ZSTD };

/* From the attributes of <data>. */
bool data_encoding_of(const struct tiled_element *element, enum data_encoding *encoding);

/* A zeroed one is idle. */
struct layer_data {
    enum data_encoding encoding;
    uint32_t *ids; /* row by row, without their flip bits once finished */
    size_t count, wanted_count;
    struct origin at; /* as far as the text has come */
    const struct reporter *reporter;
    struct buffer bytes;
    uint64_t pending; /* the digits of a number, or the bits of a byte, so far */
    unsigned pending_count;
    bool wants_comma;
};

/* The caller has checked `wanted_count` against the limits. No more than that is ever held. */
bool layer_data_begin(struct layer_data *data, enum data_encoding encoding, size_t wanted_count,
                      struct origin at, const struct reporter *reporter);
bool layer_data_add_text(struct layer_data *data, struct slice text);
bool layer_data_add_id(struct layer_data *data, uint32_t id);
bool layer_data_add_element(struct layer_data *data, const struct tiled_element *tile);
bool layer_data_finish(struct layer_data *data);
void layer_data_release(struct layer_data *data);

#endif
