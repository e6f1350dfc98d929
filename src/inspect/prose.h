/* Lines and tables for a terminal. All that is formatted is escaped, so users' text stays text. */
#ifndef TERRAC_INSPECT_PROSE_H
#define TERRAC_INSPECT_PROSE_H

#include "base/buffer.h"

void prose_line(struct buffer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* A table is a buffer of rows. Each row is some cells, and then a line as its last cell. */
void prose_cell(struct buffer *table, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Appends the table with its columns lined up, and releases it. */
void prose_table(struct buffer *out, struct buffer *table);

static inline const char *plural_s(size_t count)
{
    return count == 1 ? "" : "s";
}

#endif
