#include "base/text/escape.h"

size_t utf8_decode(struct slice text, uint32_t *code_point)
{
    static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t first = (unsigned char)text.data[0];
    *code_point = first;
    if (first < 0x80)
        return 1;
    size_t size = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC0 || first > 0xF4 || size > text.size)
        return 0;
    uint32_t value = first & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        uint32_t next = (unsigned char)text.data[i];
        if ((next & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (next & 0x3F);
    }
    if (value < least_of_size[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code_point = value;
    return size;
}

uint32_t utf8_take(struct slice *rest)
{
    uint32_t code_point;
    size_t bytes = utf8_decode(*rest, &code_point);
    *rest = slice_from(*rest, bytes ? bytes : 1);
    return code_point;
}

/* Copies `text`, but writes with `format` each malformed byte, control character and character of
 * `special`. */
static void escape(struct buffer *out, struct slice text, const char *special,
                   void (*format)(struct buffer *, uint32_t))
{
    while (text.size) {
        uint32_t c;
        size_t size = utf8_decode(text, &c);
        if (!size || c < 0x20 || (c >= 0x7F && c <= 0xA0) || (c < 0x80 && strchr(special, (int)c)))
            format(out, c);
        else
            buffer_append(out, text.data, size);
        text = slice_from(text, size ? size : 1);
    }
}

static void format_for_terminal(struct buffer *out, uint32_t c)
{
    buffer_printf(out, "\\x%02x", c);
}

static void format_for_json(struct buffer *out, uint32_t c)
{
    if (c == '"' || c == '\\')
        buffer_printf(out, "\\%c", (int)c);
    else
        buffer_printf(out, "\\u%04x", c);
}

static void format_for_html(struct buffer *out, uint32_t c)
{
    buffer_printf(out, "&#%u;", c ? c : 0xFFFD);
}

void escape_terminal(struct buffer *out, struct slice text)
{
    escape(out, text, "", format_for_terminal);
}

void escape_json(struct buffer *out, struct slice text)
{
    buffer_add_char(out, '"');
    escape(out, text, "\"\\<", format_for_json);
    buffer_add_char(out, '"');
}

void escape_html(struct buffer *out, struct slice text)
{
    escape(out, text, "<>&\"'", format_for_html);
}
