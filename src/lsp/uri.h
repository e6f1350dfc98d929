/* Between paths and file: URIs. */
#ifndef TERRAC_LSP_URI_H
#define TERRAC_LSP_URI_H

#include "base/buffer.h"

/* Appends the path. False for any other scheme, and for a file of another host. */
bool uri_to_path(struct buffer *out, const char *uri);
/* `path` is absolute. */
void uri_from_path(struct buffer *out, const char *path);

#endif
