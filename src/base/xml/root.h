/* The first check on a stored format, whose versions run from 1 to `version`. */
#ifndef TERRAC_BASE_XML_ROOT_H
#define TERRAC_BASE_XML_ROOT_H

#include "base/xml/reader.h"

/* `kind` is for messages, as in "a feature map". */
static inline bool xml_check_root(const struct xml_element *root, const char *name,
                                  const char *kind, int version)
{
    if (strcmp(root->name, name) != 0)
        return xml_error(root, CODE_BAD_XML, "this is not %s: it starts with <%s>, not <%s>", kind,
                         root->name, name);
    int64_t found;
    if (!xml_require_integer(root, "version", 0, INT32_MAX, &found))
        return false;
    return (found >= 1 && found <= version) ||
           xml_error(root, found > version ? CODE_NEWER_VERSION : CODE_BAD_VERSION,
                     "this is %s of version %d, but this terrac reads version%s %d", kind,
                     (int)found, version > 1 ? "s 1 to" : "", version);
}

#endif
