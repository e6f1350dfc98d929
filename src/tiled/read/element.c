#include "tiled/read/element.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* In JSON, a tile holds the size of its image itself. */
static const struct json_value *member_of(const struct tiled_element *element,
                                          const char *attribute)
{
    if (element_is(element, "image"))
        attribute = strcmp(attribute, "width") == 0 ? "imagewidth" : "imageheight";
    return json_member(element->json, attribute);
}

/* Its `data` is NULL if there is no such attribute. */
static struct slice spelling_of(const struct tiled_element *element, const char *attribute)
{
    if (element->xml)
        return xml_attribute(element->xml, attribute);
    const struct json_value *value = member_of(element, attribute);
    switch (json_kind_of(value)) {
    case JSON_TEXT:
        return slice_of(json_as_text(value));
    case JSON_NUMBER:
        snprintf(element->digits, ELEMENT_DIGITS_BYTES, "%.15g", json_as_real(value));
        return slice_of(element->digits);
    case JSON_TRUTH:
        return json_is_true(value) ? SLICE("1") : SLICE("0");
    case JSON_LIST:
        return SLICE("[...]");
    case JSON_OBJECT:
        return SLICE("{...}");
    default:
        return (struct slice){0};
    }
}

bool element_has(const struct tiled_element *element, const char *attribute)
{
    return spelling_of(element, attribute).data != NULL;
}

struct slice element_text(const struct tiled_element *element, const char *attribute)
{
    struct slice text = spelling_of(element, attribute);
    return text.data ? slice_trim(text) : SLICE("");
}

/* Tiled 1.9 spells it "class", and both earlier and later ones "type". */
struct slice element_class(const struct tiled_element *element)
{
    struct slice type = element_text(element, "type");
    return type.size ? type : element_text(element, "class");
}

bool element_is_property(const struct tiled_element *element, unsigned owner_depth,
                         const char *name)
{
    return element->depth == owner_depth + 2 && element_is(element, "property") &&
           slice_is_in_any_case(element_text(element, "name"), name);
}

bool element_optional_integer(const struct tiled_element *element, const char *attribute,
                              int64_t least, int64_t most, int64_t *value)
{
    struct slice text = spelling_of(element, attribute);
    return !text.data || slice_to_integer(text, least, most, value) ||
           element_error(element, CODE_BAD_VALUE,
                         "'%s' of this %s is '%.*s', but must be a whole number from %" PRId64
                         " to %" PRId64,
                         attribute, element->name, SLICE_ARGS(text), least, most);
}

bool element_require_integer(const struct tiled_element *element, const char *attribute,
                             int64_t least, int64_t most, int64_t *value)
{
    *value = least;
    if (element_has(element, attribute))
        return element_optional_integer(element, attribute, least, most, value);
    return element_error(element, element->xml ? CODE_BAD_XML : CODE_BAD_TMX, "this %s needs '%s'",
                         element->name, attribute);
}

bool element_optional_real(const struct tiled_element *element, const char *attribute,
                           double *value)
{
    /* A number is not read from its spelling, whose point would follow the locale. */
    double number = element->xml ? NAN : json_as_real(member_of(element, attribute));
    if (isfinite(number)) {
        *value = number;
        return true;
    }
    struct slice text = spelling_of(element, attribute);
    return !text.data || slice_to_real(text, value) ||
           element_error(element, CODE_BAD_VALUE, "'%s' of this %s is '%.*s', but must be a number",
                         attribute, element->name, SLICE_ARGS(text));
}

struct outline_box {
    struct pixel_point least, most;
};

static bool widen(struct outline_box *box, double x_px, double y_px)
{
    box->least = (struct pixel_point){fmin(box->least.x_px, x_px), fmin(box->least.y_px, y_px)};
    box->most = (struct pixel_point){fmax(box->most.x_px, x_px), fmax(box->most.y_px, y_px)};
    return isfinite(x_px) && isfinite(y_px);
}

static bool widen_by_text(struct outline_box *box, struct slice points)
{
    for (struct slice pair; slice_next_item(&points, ' ', &pair);) {
        struct slice first;
        struct pixel_point point;
        if (!slice_split(&pair, ',', &first) || !pair.size || !slice_to_real(first, &point.x_px) ||
            !slice_to_real(pair, &point.y_px))
            return false;
        widen(box, point.x_px, point.y_px);
    }
    return true;
}

static bool widen_by_list(struct outline_box *box, const struct json_value *points)
{
    for (const struct json_value *point = json_first(points); point; point = json_next(point))
        if (!widen(box, json_as_real(json_member(point, "x")),
                   json_as_real(json_member(point, "y"))))
            return false;
    return true;
}

bool element_outline_middle(const struct tiled_element *element, struct pixel_point *middle)
{
    struct outline_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    if (!(element->xml ? widen_by_text(&box, element_text(element, "points"))
                       : widen_by_list(&box, element->json)))
        return element_error(element, CODE_BAD_TMX, "each point of this %s must be two numbers",
                             element->name);
    *middle = (struct pixel_point){0};
    if (box.least.x_px <= box.most.x_px)
        *middle = (struct pixel_point){(box.least.x_px + box.most.x_px) / 2,
                                       (box.least.y_px + box.most.y_px) / 2};
    return true;
}
