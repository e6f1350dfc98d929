#include "rules/tables/format.h"

#include "base/array.h"
#include "base/text/escape.h"

#include <libdeflate.h>

bool tables_name_implies_side(struct slice range_name)
{
    return slice_has_item(SLICE("red blue green purple black brown orange white teal"), ' ',
                          range_name);
}

static void escape_below(struct buffer *out, struct slice text, uint32_t least_plain)
{
    while (text.size) {
        uint32_t c = (unsigned char)text.data[0];
        size_t size = c < 0x80 ? 1 : utf8_decode(text, &c);
        bool is_control = c < least_plain || (c >= 0x7F && c < 0xA0);
        if (!size || is_control || c == '\\' || c == 0xFFFE || c == 0xFFFF) {
            buffer_printf(out, "\\x%02X", (unsigned char)text.data[0]);
            size = 1;
        } else {
            buffer_append(out, text.data, size);
        }
        text = slice_from(text, size);
    }
}

void tables_escape(struct buffer *out, struct slice text)
{
    escape_below(out, text, ' ');
}

void tables_escape_item(struct buffer *list, struct slice item)
{
    if (list->size)
        buffer_add_char(list, ' ');
    if (!item.size)
        buffer_add_text(list, "\\z");
    escape_below(list, item, ' ' + 1);
}

static int hex_digit_value(char c)
{
    if (is_digit(c))
        return c - '0';
    return c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

bool tables_unescape(struct buffer *out, struct slice text)
{
    if (slice_is(text, "\\z"))
        return true;
    for (const char *mark; text.size && (mark = memchr(text.data, '\\', text.size));) {
        buffer_add_slice(out, slice_between(text.data, mark));
        text = slice_between(mark, text.data + text.size);
        if (text.size < 4 || mark[1] != 'x' || hex_digit_value(mark[2]) < 0 ||
            hex_digit_value(mark[3]) < 0)
            return false;
        buffer_add_char(out, (char)(hex_digit_value(mark[2]) * 16 + hex_digit_value(mark[3])));
        text = slice_from(text, 4);
    }
    buffer_add_slice(out, text);
    return true;
}

uint32_t tables_crc(uint32_t crc, struct slice bytes)
{
    return bytes.size ? libdeflate_crc32(crc, bytes.data, bytes.size) : crc;
}

uint32_t tables_checksum_open(uint32_t checksum, const char *element)
{
    return tables_crc(checksum, slice_of(element));
}

uint32_t tables_checksum_attribute(uint32_t checksum, const char *name, struct slice value)
{
    return checksum + tables_crc(tables_crc(tables_crc(0, slice_of(name)), SLICE("=")), value);
}

uint32_t tables_checksum_close(uint32_t checksum)
{
    return tables_crc(checksum, SLICE("/"));
}
