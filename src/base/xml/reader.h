/* Streams an XML file through callbacks, with libxml2. A DOCTYPE is refused, so there are no
 * entities to expand and nothing to fetch. */
#ifndef TERRAC_BASE_XML_READER_H
#define TERRAC_BASE_XML_READER_H

#include "base/disk/files.h"

/* Valid during the callback only. */
struct xml_element {
    const char *name;
    unsigned depth; /* 0 for the root */
    struct origin at;
    const struct reporter *reporter;
    size_t attribute_count;
    const unsigned char **attributes; /* read them with the functions below */
};

/* Any may be NULL. One that returns false has reported why, and ends the reading. */
struct xml_handlers {
    bool (*open)(void *context, const struct xml_element *element);
    bool (*text)(void *context, struct slice part, const struct origin *at);
    bool (*close)(void *context, const char *name, unsigned depth);
    void *context;
};

/* With a NULL `within`, the path is the user's own, and may be a pipe or "-". */
bool xml_read_file(const char *path, const struct confinement *within,
                   const struct xml_handlers *handlers, const struct reporter *reporter);
bool xml_read_text(struct slice text, const char *name, const struct xml_handlers *handlers,
                   const struct reporter *reporter);

const char *xml_attribute_name(const struct xml_element *element, size_t index);
struct slice xml_attribute_value(const struct xml_element *element, size_t index);
/* Its `data` is NULL if there is no such attribute. */
struct slice xml_attribute(const struct xml_element *element, const char *name);

#define xml_error(element, ...) report_error((element)->reporter, &(element)->at, __VA_ARGS__)

/* These report what is missing or out of range. */
bool xml_require(const struct xml_element *element, const char *name, struct slice *value);
bool xml_require_integer(const struct xml_element *element, const char *name, int64_t least,
                         int64_t most, int64_t *value);
/* Leaves `value` alone if there is no such attribute. */
bool xml_optional_integer(const struct xml_element *element, const char *name, int64_t least,
                          int64_t most, int64_t *value);

#endif
