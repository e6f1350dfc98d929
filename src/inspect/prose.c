#include "inspect/prose.h"

#include "base/text/escape.h"

/* A longer cell pushes its own row out, and leaves the others alone. */
enum { MOST_COLUMNS = 8, WIDEST_COLUMN = 56, GAP = 2 };

void prose_append(struct buffer *out, struct slice end, const char *format, ...)
{
    struct buffer raw = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);
    escape_terminal(out, buffer_slice(&raw));
    buffer_add_slice(out, end);
    out->failed |= raw.failed;
    buffer_release(&raw);
}

static size_t character_count(struct slice text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += (text.data[i] & 0xC0) != 0x80;
    return count;
}

static void measure_row(struct slice row, size_t *widths)
{
    struct slice cell;
    for (size_t i = 0; i < MOST_COLUMNS && slice_split(&row, '\0', &cell) && row.data; i++) {
        size_t width = character_count(cell);
        if (width > widths[i] && width <= WIDEST_COLUMN)
            widths[i] = width;
    }
}

static void add_row(struct buffer *out, struct slice row, const size_t *widths, size_t indent)
{
    size_t blanks = indent;
    struct slice cell;
    for (size_t i = 0; slice_split(&row, '\0', &cell); i++) {
        if (cell.size) {
            buffer_printf(out, "%*s", (int)blanks, "");
            buffer_add_slice(out, cell);
            blanks = 0;
        }
        size_t width = character_count(cell);
        blanks += GAP + (i < MOST_COLUMNS && widths[i] > width ? widths[i] - width : 0);
    }
    buffer_add_char(out, '\n');
}

void prose_columns(struct buffer *out, struct buffer *table, size_t indent)
{
    size_t widths[MOST_COLUMNS] = {0};
    struct slice row;
    for (struct slice rest = buffer_slice(table); slice_split(&rest, '\n', &row);)
        measure_row(row, widths);
    for (struct slice rest = buffer_slice(table); slice_split(&rest, '\n', &row) && rest.data;)
        add_row(out, row, widths, indent);
    out->failed |= table->failed;
    buffer_release(table);
}
