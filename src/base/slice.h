/* Borrowed text, which need not end in NUL. */
#ifndef TERRAC_BASE_SLICE_H
#define TERRAC_BASE_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct slice {
    const char *data;
    size_t size;
};

#define SLICE(literal) ((struct slice){literal, sizeof(literal) - 1})

/* A message has no use for more than the start of a huge text. */
enum { SLICE_SHOWN_BYTES = 400 };

/* The two arguments of "%.*s". A NUL would end the text there, so it is written as \x00. */
#define SLICE_ARGS(text) SLICE_SHOWN_BYTES, slice_show((char[SLICE_SHOWN_BYTES + 4]){0}, text)
const char *slice_show(char zeroed[SLICE_SHOWN_BYTES + 4], struct slice text);

static inline struct slice slice_of(const char *text)
{
    return (struct slice){text, strlen(text)};
}

static inline struct slice slice_between(const char *start, const char *end)
{
    return (struct slice){start, (size_t)(end - start)};
}

static inline struct slice slice_from(struct slice text, size_t offset)
{
    return (struct slice){text.data + offset, text.size - offset};
}

static inline bool slice_equals(struct slice a, struct slice b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool slice_is(struct slice text, const char *other)
{
    size_t size = strlen(other);
    return text.size == size && (size == 0 || memcmp(text.data, other, size) == 0);
}

/* Space, tab, LF, VT, FF or CR, whatever the locale. */
static inline bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Of ASCII. */
static inline bool is_letter(char c)
{
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

int slice_compare(struct slice a, struct slice b);
bool slice_starts_with(struct slice text, const char *prefix);
bool slice_ends_with(struct slice text, const char *suffix);
/* NULL if `part`, which is not empty, does not occur. */
const char *slice_find(struct slice text, const char *part);
const char *slice_find_last(struct slice text, char wanted);
/* Only ASCII letters count as having a case. */
bool slice_is_in_any_case(struct slice text, const char *other);
struct slice slice_trim(struct slice text);
struct slice slice_without_bom(struct slice text);
/* By its byte order mark. Such text is refused, with a message that says so. */
bool slice_is_utf16(struct slice text);

/* Cuts the next item, possibly empty, off `rest`. Returns false when none is left. */
bool slice_split(struct slice *rest, char separator, struct slice *item);
/* The same, but items are trimmed and empty ones are skipped. */
bool slice_next_item(struct slice *rest, char separator, struct slice *item);
/* Whether slice_next_item would give this item. */
bool slice_has_item(struct slice list, char separator, struct slice item);

/* A whole decimal number within the range, with nothing but blanks around it. */
bool slice_to_integer(struct slice text, int64_t least, int64_t most, int64_t *value);
/* A finite decimal number with a point, whatever the locale. */
bool slice_to_real(struct slice text, double *value);

#endif
