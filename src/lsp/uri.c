#include "lsp/uri.h"

#include "os/paths.h"

static bool is_letter(char c)
{
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

/* -1 if it is none. */
static int hex_digit(char c)
{
    return is_digit(c) ? c - '0' : is_letter(c) && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10 : -1;
}

bool uri_to_path(struct buffer *out, const char *uri)
{
    struct slice text = slice_of(uri);
    if (!slice_starts_with(text, "file:/"))
        return false;
    const char *at =
        uri + strlen(slice_starts_with(text, "file:///")            ? "file://"
                     : slice_starts_with(text, "file://localhost/") ? "file://localhost"
                                                                    : "file:");
    while (*at) {
        bool is_escaped = *at == '%' && hex_digit(at[1]) >= 0 && hex_digit(at[2]) >= 0;
        char c = (char)(is_escaped ? hex_digit(at[1]) * 16 + hex_digit(at[2]) : *at);
        if (!c)
            return false;
        buffer_add_char(out, c);
        at += is_escaped ? 3 : 1;
    }
    const char *path = buffer_text(out);
    if (out->failed || path[1] == '/')
        return !out->failed && os_names_server(path);
    /* On Windows a path starts with its drive. */
    if (os_root_bytes(path + 1))
        memmove(out->data, path + 1, --out->size);
    return true;
}

void uri_from_path(struct buffer *out, const char *path)
{
    buffer_add_text(out, os_names_server(path) ? "file:" : path[0] == '/' ? "file://" : "file:///");
    for (const char *at = path; *at; at++) {
        if (is_letter(*at) || is_digit(*at) || strchr("/-._~", *at) ||
            (at == path + 1 && *at == ':'))
            buffer_add_char(out, *at);
        else
            buffer_printf(out, "%%%02X", (unsigned char)*at);
    }
}
