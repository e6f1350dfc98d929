/* Lines and tables for a terminal. All that is formatted is escaped, so users' text stays text. */
#ifndef TERRAC_INSPECT_PROSE_H
#define TERRAC_INSPECT_PROSE_H

#include "base/buffer.h"

/* Appends the formatted text, escaped, and then `end` as it is. */
void prose_append(struct buffer *out, struct slice end, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define prose_add(out, ...) prose_append(out, SLICE(""), __VA_ARGS__)
#define prose_line(out, ...) prose_append(out, SLICE("\n"), __VA_ARGS__)
/* A table is a buffer of rows. Each row is some cells, and then a line as its last cell. */
#define prose_cell(table, ...) prose_append(table, SLICE("\0"), __VA_ARGS__)
/* Appends the table with its columns lined up, and releases it. */
void prose_columns(struct buffer *out, struct buffer *table, size_t indent);
/* The same, under a heading. */
#define prose_table(out, table) prose_columns(out, table, 2)

#endif
