/* Writes a map of Tiled's in either syntax. The caller uses the names of TMX, gives an element's
 * attributes before its children, and says where JSON has a list. A failure shows at the end. */
#ifndef TERRAC_TILED_WRITE_DOCUMENT_H
#define TERRAC_TILED_WRITE_DOCUMENT_H

#include "base/text/json.h"
#include "base/xml/writer.h"

struct tiled_document {
    const char *path;
    struct output *output;
    const struct reporter *reporter;
    struct xml_writer *xml; /* NULL for JSON */
    struct json json;
    struct buffer pending;
    size_t json_values;
    bool packs_cells;
};

/* The path's ending picks the syntax. `cell_count` is that of all layers. `document` must stay
 * where it is until it is finished, and `output` stays the caller's to close. */
bool tiled_begin(struct tiled_document *document, const char *path, struct output *output,
                 size_t cell_count, const struct reporter *reporter);
bool tiled_finish(struct tiled_document *document);

void tiled_open(struct tiled_document *document, const char *element);
void tiled_close(struct tiled_document *document);
void tiled_open_list(struct tiled_document *document, const char *key);
void tiled_close_list(struct tiled_document *document, const char *key);

void tiled_set_text(struct tiled_document *document, const char *name, const char *value);
void tiled_set_integer(struct tiled_document *document, const char *name, int64_t value);
void tiled_set_flag(struct tiled_document *document, const char *name, bool value);

/* These are children, of a list of properties, of a tile or a tileset, of an object, and of a
 * layer. */
void tiled_add_property(struct tiled_document *document, const char *name, const char *value);
void tiled_add_integer_property(struct tiled_document *document, const char *name, int64_t value);
void tiled_add_image(struct tiled_document *document, const char *source, int width_px,
                     int height_px);
void tiled_add_point(struct tiled_document *document);
void tiled_add_cells(struct tiled_document *document, const uint32_t *ids, int width, int height);

#endif
