/* Reads JSON, with cJSON. The library is loaded on first use, so other commands start without it.
 * Each question takes NULL for a value that is not there, so that questions can be chained. */
#ifndef TERRAC_BASE_TEXT_JSON_READER_H
#define TERRAC_BASE_TEXT_JSON_READER_H

#include "base/report.h"

struct json_value;

enum json_kind {
    JSON_ABSENT,
    JSON_NULL,
    JSON_TRUTH,
    JSON_NUMBER,
    JSON_TEXT,
    JSON_LIST,
    JSON_OBJECT
};

/* Reports if this machine lacks the library. */
bool json_reader_load(const struct reporter *reporter);

/* NULL after a report. `file`, which may be NULL, is for that. */
struct json_value *json_parse(struct slice text, const char *file, const struct reporter *reporter);
void json_free(struct json_value *root);

enum json_kind json_kind_of(const struct json_value *value);
/* Where an object starts. */
unsigned json_line(const struct json_value *object);
const struct json_value *json_member(const struct json_value *object, const char *key);
const struct json_value *json_first(const struct json_value *list);
const struct json_value *json_next(const struct json_value *item);

/* NULL for anything but a text. A \u0000 ends it. */
const char *json_as_text(const struct json_value *value);
bool json_is_true(const struct json_value *value);
/* NAN for anything but a number. */
double json_as_real(const struct json_value *value);
/* False for anything but a whole number within the range, and within 2^53 of zero. */
bool json_as_integer(const struct json_value *value, int64_t least, int64_t most, int64_t *number);

#endif
