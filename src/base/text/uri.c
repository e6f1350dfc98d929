#include "base/text/uri.h"

#include "os/paths.h"

#include <libxml/uri.h>

bool uri_to_path(struct buffer *out, const char *uri)
{
    struct slice text = slice_of(uri);
    if (!slice_starts_with(text, "file:/") || strstr(uri, "%00") || !buffer_reserve(out, text.size))
        return false;
    const char *escaped =
        uri + strlen(slice_starts_with(text, "file:///")            ? "file://"
                     : slice_starts_with(text, "file://localhost/") ? "file://localhost"
                                                                    : "file:");
    const char *path = xmlURIUnescapeString(escaped, 0, out->data);
    out->size = strlen(path);
    if (path[1] == '/')
        return os_names_server(path);
    /* On Windows a path starts with its drive. */
    if (os_root_bytes(path + 1))
        memmove(out->data, path + 1, --out->size);
    return true;
}

/* libxml2 would leave parentheses as they are, and those end a link in Markdown. */
void uri_from_path(struct buffer *out, const char *path)
{
    bool has_drive = path[0] != '/' && os_root_bytes(path);
    if (has_drive)
        buffer_add_text(out, "file:///");
    else if (path[0] == '/')
        buffer_add_text(out, os_names_server(path) ? "file:" : "file://");
    for (const char *at = path; *at; at++) {
        if (is_letter(*at) || is_digit(*at) || strchr("/-._~", *at) ||
            (has_drive && at == path + 1))
            buffer_add_char(out, *at);
        else
            buffer_printf(out, "%%%02X", (unsigned char)*at);
    }
}
