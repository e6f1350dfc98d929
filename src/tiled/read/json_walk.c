/* The members of a JSON object are the attributes of its element, but for those that the table of
 * parts makes its children. Parts come in the table's order, which is the order of a TMX, whatever
 * their order in the file. What the reader has no use for is not walked. */
#include "tiled/read/json_walk.h"

#include "base/array.h"
#include "base/limits.h"

enum part_form {
    PART_LIST,   /* each item is an element */
    PART_OBJECT, /* it is an element */
    PART_FLAG,   /* an empty element, if it is true */
    PART_POINTS, /* an element that holds the list */
    PART_OWN,    /* an element whose attributes are its owner's */
    PART_CELLS,  /* no element, but tile ids: a list of them, or text */
};

struct json_part {
    const char *owner, *key;
    enum part_form form;
    const char *element; /* NULL for a layer, whose type tells */
};

static const struct json_part parts[] = {
    {"map", "properties", PART_OWN, "properties"},
    {"map", "tilesets", PART_LIST, "tileset"},
    {"map", "layers", PART_LIST, NULL},
    {"properties", "properties", PART_LIST, "property"},
    {"tileset", "tileoffset", PART_OBJECT, "tileoffset"},
    {"tileset", "tiles", PART_LIST, "tile"},
    {"tile", "properties", PART_OWN, "properties"},
    {"tile", "image", PART_OWN, "image"},
    {"group", "layers", PART_LIST, NULL},
    {"layer", "properties", PART_OWN, "properties"},
    {"layer", "type", PART_OWN, "data"}, /* every layer has a type, and so gets its data */
    {"data", "chunks", PART_LIST, "chunk"},
    {"data", "data", PART_CELLS, NULL},
    {"chunk", "data", PART_CELLS, NULL},
    {"objectgroup", "properties", PART_OWN, "properties"},
    {"objectgroup", "objects", PART_LIST, "object"},
    {"object", "point", PART_FLAG, "point"},
    {"object", "ellipse", PART_FLAG, "ellipse"},
    {"object", "text", PART_OBJECT, "text"},
    {"object", "polygon", PART_POINTS, "polygon"},
    {"object", "polyline", PART_POINTS, "polyline"},
    {"template", "tileset", PART_OBJECT, "tileset"},
    {"template", "object", PART_OBJECT, "object"},
};

static bool walk_element(const struct tiled_element *element,
                         const struct tiled_handlers *handlers);

static bool walk_child(const struct tiled_element *owner, const char *name,
                       const struct json_value *value, const struct tiled_handlers *handlers)
{
    struct tiled_element child = *owner;
    child.name = name;
    child.depth++;
    child.json = value;
    if (json_kind_of(value) == JSON_OBJECT)
        child.at.line = json_line(value);
    if (child.depth >= LIMIT_XML_DEPTH)
        return element_error(&child, CODE_LIMIT, "elements nest deeper than the limit of %d",
                             LIMIT_XML_DEPTH);
    return walk_element(&child, handlers);
}

/* NULL for a type that is not known. */
static const char *element_of_layer(const struct json_value *layer)
{
    static const char *const alike[] = {"group", "objectgroup", "imagelayer"};
    const char *type = json_as_text(json_member(layer, "type"));
    for (size_t i = 0; type && i < COUNT_OF(alike); i++)
        if (strcmp(type, alike[i]) == 0)
            return alike[i];
    return type && strcmp(type, "tilelayer") == 0 ? "layer" : NULL;
}

static bool report_form(const struct tiled_element *owner, const struct json_part *part,
                        const char *wanted)
{
    return element_error(owner, CODE_BAD_TMX,
                         "'%s' must be %s here; if a Tiled before 1.2 wrote this file, save it "
                         "again with a newer one",
                         part->key, wanted);
}

static bool walk_list(const struct tiled_element *owner, const struct json_part *part,
                      const struct json_value *list, const struct tiled_handlers *handlers)
{
    if (json_kind_of(list) != JSON_LIST)
        return report_form(owner, part, "a list of objects");
    for (const struct json_value *item = json_first(list); item; item = json_next(item)) {
        if (json_kind_of(item) != JSON_OBJECT)
            return report_form(owner, part, "a list of objects");
        const char *name = part->element ? part->element : element_of_layer(item);
        if (!name)
            return report_error(owner->reporter,
                                (&(struct origin){owner->at.file, .line = json_line(item)}),
                                CODE_BAD_TMX,
                                "the 'type' of a layer must be tilelayer, objectgroup, imagelayer "
                                "or group");
        if (!walk_child(owner, name, item, handlers))
            return false;
    }
    return true;
}

static bool walk_cells(const struct tiled_element *owner, const struct json_value *cells,
                       const struct tiled_handlers *handlers)
{
    if (json_kind_of(cells) == JSON_TEXT)
        return !handlers->text || handlers->text(handlers->context, slice_of(json_as_text(cells)));
    for (const struct json_value *cell = handlers->cell ? json_first(cells) : NULL; cell;
         cell = json_next(cell)) {
        int64_t id;
        if (!json_as_integer(cell, 0, UINT32_MAX, &id))
            return element_error(owner, CODE_BAD_TMX,
                                 "the layer's data is damaged: a tile id must be a whole number "
                                 "of up to 32 bits");
        if (!handlers->cell(handlers->context, (uint32_t)id))
            return false;
    }
    return true;
}

static bool walk_part(const struct tiled_element *owner, const struct json_part *part,
                      const struct tiled_handlers *handlers)
{
    const struct json_value *value = json_member(owner->json, part->key);
    enum json_kind kind = json_kind_of(value);
    if (kind == JSON_ABSENT || kind == JSON_NULL)
        return true;
    switch (part->form) {
    case PART_LIST:
        return walk_list(owner, part, value, handlers);
    case PART_OBJECT:
        return kind == JSON_OBJECT ? walk_child(owner, part->element, value, handlers)
                                   : report_form(owner, part, "an object");
    case PART_FLAG:
        return !json_is_true(value) || walk_child(owner, part->element, NULL, handlers);
    case PART_POINTS:
        return kind == JSON_LIST ? walk_child(owner, part->element, value, handlers)
                                 : report_form(owner, part, "a list of points");
    case PART_OWN:
        return walk_child(owner, part->element, owner->json, handlers);
    default:
        return walk_cells(owner, value, handlers);
    }
}

static bool walk_element(const struct tiled_element *element, const struct tiled_handlers *handlers)
{
    if (!handlers->open(handlers->context, element))
        return false;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (element_is(element, parts[i].owner) && !walk_part(element, &parts[i], handlers))
            return false;
    return !handlers->close || handlers->close(handlers->context, element->depth);
}

bool json_walk(const struct json_value *root, const char *kind, const char *file,
               const struct tiled_handlers *handlers, const struct reporter *reporter)
{
    const char *type = json_as_text(json_member(root, "type"));
    if (json_kind_of(root) != JSON_OBJECT || (type && strcmp(type, kind) != 0))
        return report_error(reporter, IN_FILE(file), CODE_BAD_TMX,
                            "this is not a Tiled %s, which is an object whose 'type' is '%s'", kind,
                            kind);
    char digits[ELEMENT_DIGITS_BYTES];
    struct tiled_element element = {.name = kind,
                                    .at = {file, .line = json_line(root)},
                                    .reporter = reporter,
                                    .json = root,
                                    .digits = digits};
    return walk_element(&element, handlers);
}
