/* One element of a map, a tileset or a template, whether its file is XML or JSON. The rest of the
 * reader asks only these questions, and so serves both. */
#ifndef TERRAC_TILED_READ_ELEMENT_H
#define TERRAC_TILED_READ_ELEMENT_H

#include "base/text/json_reader.h"
#include "base/xml/reader.h"

enum { ELEMENT_DIGITS_BYTES = 32 };

/* Valid during the callback only. */
struct tiled_element {
    const char *name; /* as in TMX */
    unsigned depth;   /* as in TMX; 0 for the root */
    struct origin at;
    const struct reporter *reporter;
    const struct xml_element *xml; /* NULL in JSON, which has the next two */
    const struct json_value *json;
    char *digits; /* room to spell one number */
};

/* Any but `open` may be NULL. One that returns false has reported why, and ends the reading. */
struct tiled_handlers {
    bool (*open)(void *context, const struct tiled_element *element);
    bool (*text)(void *context, struct slice part);
    bool (*cell)(void *context, uint32_t id); /* an item of a list of tile ids, in JSON */
    bool (*close)(void *context, unsigned depth);
    void *context;
};

struct pixel_point {
    double x_px, y_px;
};

#define element_error(element, ...) report_error((element)->reporter, &(element)->at, __VA_ARGS__)

static inline bool element_is(const struct tiled_element *element, const char *name)
{
    return strcmp(element->name, name) == 0;
}

bool element_has(const struct tiled_element *element, const char *attribute);
/* Trimmed, and empty if it is missing. The text of a number lasts until another is asked for. */
struct slice element_text(const struct tiled_element *element, const char *attribute);
/* What Tiled calls the type or the class. */
struct slice element_class(const struct tiled_element *element);
/* Whether this is the named property of the element at `owner_depth`. */
bool element_is_property(const struct tiled_element *element, unsigned owner_depth,
                         const char *name);

/* These report a bad value. The optional ones leave `value` alone if there is none. */
bool element_require_integer(const struct tiled_element *element, const char *attribute,
                             int64_t least, int64_t most, int64_t *value);
bool element_optional_integer(const struct tiled_element *element, const char *attribute,
                              int64_t least, int64_t most, int64_t *value);
bool element_optional_real(const struct tiled_element *element, const char *attribute,
                           double *value);
/* The middle of the box around the points of a polygon or a polyline. */
bool element_outline_middle(const struct tiled_element *element, struct pixel_point *middle);

#endif
