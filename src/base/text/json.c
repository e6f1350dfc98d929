#include "base/text/json.h"

#include "base/text/escape.h"

#include <inttypes.h>

static void begin_value(struct json *json, const char *key)
{
    if (json->after_value)
        buffer_add_text(json->out, ", ");
    if (key) {
        escape_json(json->out, slice_of(key));
        buffer_add_text(json->out, ": ");
    }
    json->after_value = true;
}

void json_open(struct json *json, const char *key, char bracket)
{
    begin_value(json, key);
    buffer_add_char(json->out, bracket);
    json->after_value = false;
}

void json_close(struct json *json, char bracket)
{
    buffer_add_char(json->out, bracket);
    json->after_value = true;
}

void json_start_line(struct json *json)
{
    buffer_add_text(json->out, json->after_value ? ",\n" : "\n");
    json->after_value = false;
}

void json_string(struct json *json, const char *key, const char *text)
{
    json_slice(json, key, text ? slice_of(text) : (struct slice){0});
}

void json_slice(struct json *json, const char *key, struct slice text)
{
    begin_value(json, key);
    if (text.data)
        escape_json(json->out, text);
    else
        buffer_add_text(json->out, "null");
}

void json_integer(struct json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    buffer_printf(json->out, "%" PRId64, value);
}

void json_real(struct json *json, const char *key, double value, int decimals)
{
    begin_value(json, key);
    buffer_printf(json->out, "%.*f", decimals, value);
}

void json_bool(struct json *json, const char *key, bool value)
{
    begin_value(json, key);
    buffer_add_text(json->out, value ? "true" : "false");
}
