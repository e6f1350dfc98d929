#include "tiled/write/document.h"

#include "base/array.h"
#include "base/text/packing.h"
#include "tiled/format.h"

#define PLAIN_LAYER "\"x\": 0, \"y\": 0, \"opacity\": 1"

/* What JSON must spell out, where XML has an element's name or a default. */
static const struct {
    const char *element, *members;
} json_openings[] = {
    {"map", "\"type\": \"map\""},
    {"group", "\"type\": \"group\", " PLAIN_LAYER},
    {"layer", "\"type\": \"tilelayer\", " PLAIN_LAYER},
    {"objectgroup", "\"type\": \"objectgroup\", \"draworder\": \"topdown\", " PLAIN_LAYER},
    {"object", "\"width\": 0, \"height\": 0, \"rotation\": 0, \"visible\": true"},
};

/* More engines read a plain list of cells, but each is a value, and the limit on those must leave
 * room for the tilesets. */
bool tiled_begin(struct tiled_document *document, const char *path, struct output *output,
                 size_t cell_count, const struct reporter *reporter)
{
    *document = (struct tiled_document){path, output, reporter, .json.out = &document->pending,
                                        .packs_cells = cell_count > LIMIT_TMJ_VALUES / 2};
    return path_is_tiled_json(path) || (document->xml = xml_writer_new(output, reporter)) != NULL;
}

static bool drain(struct tiled_document *document)
{
    if (document->xml) {
        xml_text(document->xml, buffer_text(&document->pending));
        document->pending.size = 0;
        return true;
    }
    document->json_values += json_values_at_most(buffer_slice(&document->pending));
    return output_drain(document->output, &document->pending);
}

static void drain_if_full(struct tiled_document *document)
{
    if (document->pending.size >= OUTPUT_CHUNK_BYTES)
        drain(document);
}

/* What we write, we must be able to read back. */
static bool check_json_size(const struct tiled_document *document)
{
    return (document->json_values <= LIMIT_TMJ_VALUES &&
            output_bytes_written(document->output) <= LIMIT_FILE_BYTES) ||
           report_error(
               document->reporter, IN_FILE(document->path), CODE_LIMIT,
               "as JSON, the export is past the limit of %d values or %d MiB; write a .tmx",
               LIMIT_TMJ_VALUES, LIMIT_FILE_BYTES / MEBIBYTE);
}

bool tiled_finish(struct tiled_document *document)
{
    bool written;
    if (document->xml) {
        written = xml_writer_finish(document->xml) &&
                  (!document->pending.failed || report_no_memory(document->reporter));
    } else {
        buffer_add_char(&document->pending, '\n');
        written = drain(document) && check_json_size(document);
    }
    buffer_release(&document->pending);
    return written;
}

void tiled_open(struct tiled_document *document, const char *element)
{
    if (document->xml) {
        xml_open(document->xml, element);
        return;
    }
    if (strcmp(element, "map") != 0)
        json_start_line(&document->json);
    json_open(&document->json, NULL, '{');
    for (size_t i = 0; i < COUNT_OF(json_openings); i++) {
        if (strcmp(element, json_openings[i].element) == 0) {
            buffer_add_text(&document->pending, json_openings[i].members);
            document->json.after_value = true;
        }
    }
}

void tiled_close(struct tiled_document *document)
{
    if (document->xml) {
        xml_close(document->xml);
    } else {
        json_close(&document->json, '}');
        drain_if_full(document);
    }
}

static bool list_is_element(const char *key)
{
    return strcmp(key, "properties") == 0 || strcmp(key, "animation") == 0;
}

void tiled_open_list(struct tiled_document *document, const char *key)
{
    if (!document->xml)
        json_open(&document->json, key, '[');
    else if (list_is_element(key))
        xml_open(document->xml, key);
}

void tiled_close_list(struct tiled_document *document, const char *key)
{
    if (!document->xml)
        json_close(&document->json, ']');
    else if (list_is_element(key))
        xml_close(document->xml);
}

void tiled_set_text(struct tiled_document *document, const char *name, const char *value)
{
    if (document->xml)
        xml_set(document->xml, name, value);
    else
        json_string(&document->json, name, value);
}

void tiled_set_integer(struct tiled_document *document, const char *name, int64_t value)
{
    if (document->xml)
        xml_set_integer(document->xml, name, value);
    else
        json_integer(&document->json, name, value);
}

void tiled_set_flag(struct tiled_document *document, const char *name, bool value)
{
    if (document->xml)
        xml_set_integer(document->xml, name, value);
    else
        json_bool(&document->json, name, value);
}

void tiled_add_property(struct tiled_document *document, const char *name, const char *value)
{
    tiled_open(document, "property");
    tiled_set_text(document, "name", name);
    if (!document->xml)
        tiled_set_text(document, "type", "string");
    tiled_set_text(document, "value", value);
    tiled_close(document);
}

void tiled_add_integer_property(struct tiled_document *document, const char *name, int64_t value)
{
    tiled_open(document, "property");
    tiled_set_text(document, "name", name);
    tiled_set_text(document, "type", "int");
    tiled_set_integer(document, "value", value);
    tiled_close(document);
}

void tiled_add_image(struct tiled_document *document, const char *source, int width_px,
                     int height_px)
{
    struct xml_writer *xml = document->xml;
    if (xml)
        xml_open(xml, "image");
    tiled_set_integer(document, xml ? "width" : "imagewidth", width_px);
    tiled_set_integer(document, xml ? "height" : "imageheight", height_px);
    tiled_set_text(document, xml ? "source" : "image", source);
    if (xml)
        xml_close(xml);
}

void tiled_add_point(struct tiled_document *document)
{
    if (document->xml) {
        xml_open(document->xml, "point");
        xml_close(document->xml);
    } else {
        json_bool(&document->json, "point", true);
    }
}

/* Both syntaxes list the ids alike, a row to a line. */
static void add_rows(struct tiled_document *document, const uint32_t *ids, size_t width,
                     size_t count)
{
    struct buffer *text = &document->pending;
    buffer_add_char(text, '\n');
    for (size_t cell = 0; cell < count; cell++) {
        if (ids[cell])
            buffer_printf(text, "%u", ids[cell]);
        else
            buffer_add_char(text, '0');
        if (cell + 1 < count)
            buffer_add_char(text, ',');
        if ((cell + 1) % width == 0) {
            buffer_add_char(text, '\n');
            drain_if_full(document);
        }
    }
}

static void add_packed_cells(struct tiled_document *document, const uint32_t *ids, size_t count)
{
    struct buffer packed = {0};
    /* Tiled's ids are little-endian, as terrac's machines are. */
    pack_deflated(&packed, (struct slice){(const char *)ids, count * sizeof *ids});
    json_string(&document->json, "encoding", "base64");
    json_string(&document->json, "compression", "zlib");
    json_slice(&document->json, "data", buffer_slice(&packed));
    document->pending.failed |= packed.failed;
    buffer_release(&packed);
}

void tiled_add_cells(struct tiled_document *document, const uint32_t *ids, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    if (document->xml) {
        xml_open(document->xml, "data");
        xml_set(document->xml, "encoding", "csv");
        add_rows(document, ids, (size_t)width, count);
        drain(document);
        xml_close(document->xml);
    } else if (document->packs_cells) {
        add_packed_cells(document, ids, count);
    } else {
        json_open(&document->json, "data", '[');
        add_rows(document, ids, (size_t)width, count);
        json_close(&document->json, ']');
    }
}
