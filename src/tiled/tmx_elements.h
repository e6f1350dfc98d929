/* Questions about the elements of a TMX or TSX file. */
#ifndef TERRAC_TILED_TMX_ELEMENTS_H
#define TERRAC_TILED_TMX_ELEMENTS_H

#include "base/xml/reader.h"

static inline bool element_is(const struct xml_element *element, const char *name)
{
    return strcmp(element->name, name) == 0;
}

/* Trimmed, and empty if it is missing. */
static inline struct slice element_text(const struct xml_element *element, const char *attribute)
{
    struct slice text = xml_attribute(element, attribute);
    return text.data ? slice_trim(text) : SLICE("");
}

/* Tiled 1.9 spells it "class". */
static inline struct slice element_type(const struct xml_element *element)
{
    struct slice type = element_text(element, "type");
    return type.size ? type : element_text(element, "class");
}

/* Whether this is the named property of the element at `owner_depth`. */
static inline bool element_is_property(const struct xml_element *element, unsigned owner_depth,
                                       const char *name)
{
    return element->depth == owner_depth + 2 && element_is(element, "property") &&
           slice_is_in_any_case(element_text(element, "name"), name);
}

#endif
