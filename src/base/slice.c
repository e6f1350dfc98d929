#include "base/slice.h"

#include "os/system.h"

#include <math.h>

int slice_compare(struct slice a, struct slice b)
{
    size_t common = a.size < b.size ? a.size : b.size;
    int order = common ? memcmp(a.data, b.data, common) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

bool slice_starts_with(struct slice text, const char *prefix)
{
    size_t size = strlen(prefix);
    return text.size >= size && slice_is((struct slice){text.data, size}, prefix);
}

bool slice_ends_with(struct slice text, const char *suffix)
{
    size_t size = strlen(suffix);
    return text.size >= size && slice_is(slice_from(text, text.size - size), suffix);
}

/* The parts are short, so a cleverer search would take longer to prepare than this to finish. */
const char *slice_find(struct slice text, const char *part)
{
    size_t size = strlen(part);
    while (text.size && text.size >= size) {
        const char *start = memchr(text.data, part[0], text.size - size + 1);
        if (!start || memcmp(start, part, size) == 0)
            return start;
        text = slice_from(text, (size_t)(start - text.data) + 1);
    }
    return NULL;
}

const char *slice_find_last(struct slice text, char wanted)
{
    while (text.size && text.data[text.size - 1] != wanted)
        text.size--;
    return text.size ? text.data + text.size - 1 : NULL;
}

bool slice_is_in_any_case(struct slice text, const char *other)
{
    size_t same = 0;
    while (same < text.size && other[same] && to_lower(text.data[same]) == to_lower(other[same]))
        same++;
    return same == text.size && !other[same];
}

struct slice slice_trim(struct slice text)
{
    while (text.size && is_blank(text.data[0]))
        text = slice_from(text, 1);
    while (text.size && is_blank(text.data[text.size - 1]))
        text.size--;
    return text;
}

struct slice slice_without_bom(struct slice text)
{
    return slice_starts_with(text, "\xEF\xBB\xBF") ? slice_from(text, 3) : text;
}

bool slice_is_utf16(struct slice text)
{
    return slice_starts_with(text, "\xFF\xFE") || slice_starts_with(text, "\xFE\xFF");
}

bool slice_split(struct slice *rest, char separator, struct slice *item)
{
    if (!rest->data)
        return false;
    const char *end = memchr(rest->data, separator, rest->size);
    *item = end ? slice_between(rest->data, end) : *rest;
    *rest = end ? slice_from(*rest, item->size + 1) : (struct slice){0};
    return true;
}

bool slice_next_item(struct slice *rest, char separator, struct slice *item)
{
    while (slice_split(rest, separator, item)) {
        *item = slice_trim(*item);
        if (item->size)
            return true;
    }
    return false;
}

bool slice_has_item(struct slice list, char separator, struct slice item)
{
    for (struct slice next; slice_next_item(&list, separator, &next);)
        if (slice_equals(next, item))
            return true;
    return false;
}

bool slice_to_integer(struct slice text, int64_t least, int64_t most, int64_t *value)
{
    text = slice_trim(text);
    bool negative = text.size && text.data[0] == '-';
    if (negative || (text.size && text.data[0] == '+'))
        text = slice_from(text, 1);
    int64_t number = 0;
    for (size_t i = 0; i < text.size; i++) {
        int digit = text.data[i] - '0';
        if (!is_digit(text.data[i]) || __builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, negative ? -digit : digit, &number))
            return false;
    }
    if (!text.size || number < least || number > most)
        return false;
    *value = number;
    return true;
}

bool slice_to_real(struct slice text, double *value)
{
    char digits[64];
    text = slice_trim(text);
    if (!text.size || text.size >= sizeof digits)
        return false;
    memcpy(digits, text.data, text.size);
    digits[text.size] = '\0';
    char *end;
    double number = os_read_double(digits, &end);
    if (end != digits + text.size || !isfinite(number))
        return false;
    *value = number;
    return true;
}

const char *slice_show(char zeroed[SLICE_SHOWN_BYTES + 4], struct slice text)
{
    for (size_t i = 0, size = 0; i < text.size && size < SLICE_SHOWN_BYTES; i++) {
        struct slice shown = text.data[i] ? (struct slice){text.data + i, 1} : SLICE("\\x00");
        memcpy(zeroed + size, shown.data, shown.size);
        size += shown.size;
    }
    return zeroed;
}
