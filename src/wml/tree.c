#include "wml/tree.h"

int wml_integer(const struct wml_tag *tag, const char *key, int fallback)
{
    struct slice text = wml_value(tag, key);
    int64_t whole;
    double real;
    if (!text.size)
        return fallback;
    if (slice_to_integer(text, INT32_MIN, INT32_MAX, &whole))
        return (int)whole;
    if (slice_to_real(text, &real) && real > INT32_MIN && real < INT32_MAX)
        return (int)real;
    return fallback;
}

bool wml_boolean(const struct wml_tag *tag, const char *key, bool fallback)
{
    struct slice text = wml_value(tag, key);
    if (slice_is(text, "yes") || slice_is(text, "true"))
        return true;
    if (slice_is(text, "no") || slice_is(text, "false"))
        return false;
    return fallback;
}
