/* Writes JSON as a stream, since the answer for a large map does not fit in a tree. */
#ifndef TERRAC_BASE_TEXT_JSON_H
#define TERRAC_BASE_TEXT_JSON_H

#include "base/buffer.h"

struct json {
    struct buffer *out;
    bool after_value;
};

/* `key` is NULL for an array's item and for the top value. `bracket` is one of {}[]. */
void json_open(struct json *json, const char *key, char bracket);
void json_close(struct json *json, char bracket);
/* Puts the next value on a line of its own. */
void json_start_line(struct json *json);
/* A NULL `text` is written as null. */
void json_string(struct json *json, const char *key, const char *text);
/* The same for a text whose `data` may be NULL. */
void json_slice(struct json *json, const char *key, struct slice text);
void json_integer(struct json *json, const char *key, int64_t value);
void json_real(struct json *json, const char *key, double value, int decimals);
void json_bool(struct json *json, const char *key, bool value);

#endif
