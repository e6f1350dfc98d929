/* What `list` and `show` print: named things of one kind, as rows of text. */
#ifndef TERRAC_INSPECT_LISTING_H
#define TERRAC_INSPECT_LISTING_H

#include "base/array.h"
#include "base/buffer.h"

enum { LISTING_MOST_COLUMNS = 8 };

struct listing_row {
    const char *cells[LISTING_MOST_COLUMNS]; /* borrowed, and one for each key */
};

/* A zeroed listing is empty, and free(rows.items) releases it. */
struct listing {
    const char *const *keys; /* of the columns: "name" first, and NULL last */
    size_t brief_columns;    /* how many of them a list shows as text */
    ARRAY(struct listing_row) rows;
};

/* Each kind is a function that fills an empty listing. It gives false when memory runs out. */
bool listing_of_codes(struct listing *listing);

/* Keeps the rows whose name holds `pattern`, or fits it as a glob. */
void listing_filter(struct listing *listing, const char *pattern);
/* As text, each row is one line, with the first sentence of each cell. */
void listing_write(struct buffer *out, const struct listing *listing, bool as_json);
void listing_write_row(struct buffer *out, const struct listing *listing, size_t row, bool as_json);

#endif
