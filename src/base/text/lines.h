/* The lines of a text, and places in it as editors count them. As in WML, a line ends with LF, or
 * with CR in a text that has no LF. */
#ifndef TERRAC_BASE_TEXT_LINES_H
#define TERRAC_BASE_TEXT_LINES_H

#include "base/array.h"
#include "base/slice.h"

/* Both count from 0. The column is in UTF-16's units, and a malformed byte is one. */
struct text_position {
    uint32_t line, column;
};

struct text_range {
    struct text_position start, end;
};

struct lines {
    struct slice text; /* borrowed */
    ARRAY(const char *) starts;
};

static inline char line_end_of(struct slice text)
{
    return !text.size || memchr(text.data, '\n', text.size) ? '\n' : '\r';
}

/* False when memory runs out. Release `lines` after a failure too. */
bool lines_init(struct lines *lines, struct slice text);
void lines_release(struct lines *lines);

/* Without its end. Past the last line, it is empty and lies at the end of the text. */
struct slice lines_get(const struct lines *lines, size_t number);
/* A column past the end of its line stands for that end. */
const char *lines_find(const struct lines *lines, struct text_position position);
/* `part` lies in the text. */
struct text_range lines_range_of(const struct lines *lines, struct slice part);

#endif
