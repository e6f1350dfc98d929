/* The first check on a stored format that has one version. */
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
    return found == version ||
           xml_error(root, found > version ? CODE_NEWER_VERSION : CODE_BAD_VERSION,
                     "this is %s of version %d, but this terrac reads version %d", kind, (int)found,
                     version);
}

#endif
