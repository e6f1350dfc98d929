#include "tiled/read/layer_data.h"

#include "tiled/format.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum {
    ID_BYTES = 4,
    COMPRESSION_SLACK_BYTES = 4096,
};

bool data_encoding_of(const struct tiled_element *element, enum data_encoding *encoding)
{
    static const struct {
        const char *encoding, *compression;
    } spellings[] = {
        [DATA_ELEMENTS] = {"", ""},       [DATA_CSV] = {"csv", ""},
        [DATA_BASE64] = {"base64", ""},   [DATA_ZLIB] = {"base64", "zlib"},
        [DATA_GZIP] = {"base64", "gzip"}, [DATA_ZSTD] = {"base64", "zstd"},
    };
    struct slice name = element_text(element, "encoding");
    struct slice compression = element_text(element, "compression");
    for (*encoding = DATA_ELEMENTS; *encoding <= DATA_ZSTD; ++*encoding)
        if (slice_is_in_any_case(name, spellings[*encoding].encoding) &&
            slice_is_in_any_case(compression, spellings[*encoding].compression))
            return true;
    return element_error(element, CODE_BAD_TMX,
                         "encoding=\"%.*s\" compression=\"%.*s\" is not known; use csv, or base64 "
                         "that is plain, zlib, gzip or zstd",
                         SLICE_ARGS(name), SLICE_ARGS(compression));
}

bool layer_data_begin(struct layer_data *data, enum data_encoding encoding, size_t wanted_count,
                      struct origin at, const struct reporter *reporter)
{
    *data = (struct layer_data){encoding, calloc(wanted_count, sizeof *data->ids),
                                .wanted_count = wanted_count, .at = at, .reporter = reporter};
    return data->ids || report_no_memory(reporter);
}

void layer_data_release(struct layer_data *data)
{
    free(data->ids);
    buffer_release(&data->bytes);
    *data = (struct layer_data){0};
}

static bool report_too_long(const struct layer_data *data)
{
    return report_error(data->reporter, &data->at, CODE_BAD_TMX,
                        "the layer's data is longer than the %zu cells that its size calls for",
                        data->wanted_count);
}

static bool report_damage(const struct layer_data *data, const char *cause)
{
    return report_error(data->reporter, &data->at, CODE_BAD_TMX, "the layer's data is damaged: %s",
                        cause);
}

static bool add_id(struct layer_data *data, uint32_t id)
{
    if (data->count == data->wanted_count)
        return report_too_long(data);
    data->ids[data->count++] = id & LARGEST_TILE_ID;
    return true;
}

static bool end_number(struct layer_data *data)
{
    if (!data->pending_count)
        return true;
    uint32_t id = (uint32_t)data->pending;
    data->pending = data->pending_count = 0;
    data->wants_comma = true;
    return add_id(data, id);
}

static bool add_csv(struct layer_data *data, char c)
{
    if (is_digit(c)) {
        data->pending = data->pending * 10 + (unsigned)(c - '0');
        data->pending_count = 1;
        return data->pending <= UINT32_MAX || report_damage(data, "a tile id has over 32 bits");
    }
    if (c != ',' && !is_blank(c))
        return report_damage(data, "CSV may hold only whole numbers, with commas between");
    if (!end_number(data))
        return false;
    if (c == ',' && !data->wants_comma)
        return report_damage(data, "a number is missing before a comma");
    data->wants_comma = data->wants_comma && c != ',';
    return true;
}

static bool add_base64(struct layer_data *data, char c)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (is_blank(c) || c == '=')
        return true;
    const char *digit = memchr(digits, c, sizeof digits - 1);
    if (!digit)
        return report_damage(data, "it has a character that is not base64");
    data->pending = data->pending << 6 | (unsigned)(digit - digits);
    data->pending_count += 6;
    if (data->pending_count < 8)
        return true;
    data->pending_count -= 8;
    size_t most_bytes = data->wanted_count * ID_BYTES;
    if (data->encoding != DATA_BASE64)
        most_bytes += most_bytes / 4 + COMPRESSION_SLACK_BYTES;
    if (data->bytes.size == most_bytes)
        return report_too_long(data);
    buffer_add_char(&data->bytes, (char)(data->pending >> data->pending_count & 0xFF));
    return !data->bytes.failed || report_no_memory(data->reporter);
}

bool layer_data_add_text(struct layer_data *data, struct slice text)
{
    if (data->encoding == DATA_ELEMENTS)
        return !slice_trim(text).size || report_damage(data, "it has text, but no encoding");
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (!(data->encoding == DATA_CSV ? add_csv(data, c) : add_base64(data, c)))
            return false;
        data->at.line += c == '\n';
    }
    return true;
}

bool layer_data_add_id(struct layer_data *data, uint32_t id)
{
    return data->encoding < DATA_BASE64 ? add_id(data, id)
                                        : report_damage(data, "it is a list, but says base64");
}

bool layer_data_add_element(struct layer_data *data, const struct tiled_element *tile)
{
    int64_t id = 0;
    data->at = tile->at;
    if (data->encoding != DATA_ELEMENTS)
        return report_damage(data, "it has both an encoding and <tile> elements");
    return element_optional_integer(tile, "gid", 0, UINT32_MAX, &id) && add_id(data, (uint32_t)id);
}

static bool expand_deflate(struct layer_data *data, size_t *size)
{
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor)
        return report_no_memory(data->reporter);
    struct slice packed = buffer_slice(&data->bytes);
    enum libdeflate_result result =
        (data->encoding == DATA_ZLIB ? libdeflate_zlib_decompress : libdeflate_gzip_decompress)(
            decompressor, packed.data, packed.size, data->ids, data->wanted_count * ID_BYTES, size);
    libdeflate_free_decompressor(decompressor);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
        return report_too_long(data);
    return result == LIBDEFLATE_SUCCESS || report_damage(data, "it cannot be decompressed");
}

static bool expand_zstd(struct layer_data *data, size_t *size)
{
    struct slice packed = buffer_slice(&data->bytes);
    *size = ZSTD_decompress(data->ids, data->wanted_count * ID_BYTES, packed.data, packed.size);
    if (ZSTD_getErrorCode(*size) == ZSTD_error_memory_allocation)
        return report_no_memory(data->reporter);
    if (ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall)
        return report_too_long(data);
    return !ZSTD_isError(*size) || report_damage(data, "it cannot be decompressed");
}

static bool unpack_bytes(struct layer_data *data)
{
    size_t size = data->bytes.size;
    if (data->encoding == DATA_BASE64)
        memcpy(data->ids, buffer_slice(&data->bytes).data, size);
    else if (!(data->encoding == DATA_ZSTD ? expand_zstd(data, &size)
                                           : expand_deflate(data, &size)))
        return false;
    data->count = size / ID_BYTES;
    for (size_t i = 0; i < data->count; i++)
        data->ids[i] &= LARGEST_TILE_ID; /* TMX is little-endian, as terrac's machines are */
    return true;
}

bool layer_data_finish(struct layer_data *data)
{
    if (!(data->encoding >= DATA_BASE64 ? unpack_bytes(data) : end_number(data)))
        return false;
    return data->count == data->wanted_count ||
           report_error(data->reporter, &data->at, CODE_BAD_TMX,
                        "the layer's data has %zu cells, but its size calls for %zu", data->count,
                        data->wanted_count);
}
