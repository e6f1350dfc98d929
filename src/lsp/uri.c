#include "lsp/uri.h"

#include "base/array.h"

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
    static const char *const starts[] = {"file:///", "file://localhost/", "file:/"};
    size_t form = 0;
    while (form < COUNT_OF(starts) && !slice_starts_with(slice_of(uri), starts[form]))
        form++;
    if (form == COUNT_OF(starts) || uri[strlen(starts[form])] == '/')
        return false;
    const char *at = uri + strlen(starts[form]);
    /* On Windows a path starts with its drive. */
    if (!is_letter(*at) ||
        !(at[1] == ':' || strncmp(at + 1, "%3A", 3) == 0 || strncmp(at + 1, "%3a", 3) == 0))
        buffer_add_char(out, '/');
    while (*at) {
        bool is_escaped = *at == '%' && hex_digit(at[1]) >= 0 && hex_digit(at[2]) >= 0;
        char c = (char)(is_escaped ? hex_digit(at[1]) * 16 + hex_digit(at[2]) : *at);
        if (!c)
            return false;
        buffer_add_char(out, c);
        at += is_escaped ? 3 : 1;
    }
    return !out->failed;
}

void uri_from_path(struct buffer *out, const char *path)
{
    buffer_add_text(out, path[0] == '/' ? "file://" : "file:///");
    for (const char *at = path; *at; at++) {
        if (is_letter(*at) || is_digit(*at) || strchr("/-._~", *at) ||
            (at == path + 1 && *at == ':'))
            buffer_add_char(out, *at);
        else
            buffer_printf(out, "%%%02X", (unsigned char)*at);
    }
}
