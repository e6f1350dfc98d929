/* Between paths and file: URIs. */
#ifndef TERRAC_BASE_TEXT_URI_H
#define TERRAC_BASE_TEXT_URI_H

#include "base/buffer.h"

/* `out` starts empty. False for any other scheme, and for a host that this system cannot name. */
bool uri_to_path(struct buffer *out, const char *uri);
/* A relative path gives a relative reference. */
void uri_from_path(struct buffer *out, const char *path);

#endif
