#include "wml/tree.h"

const struct wml_key *wml_key(const struct wml_tag *tag, const char *key)
{
    struct slice name = slice_of(key);
    for (const struct wml_key *setting = tag->last_key; setting; setting = setting->earlier)
        if (slice_equals(setting->name, name))
            return setting;
    return NULL;
}

struct slice wml_value(const struct wml_tag *tag, const char *key)
{
    const struct wml_key *setting = wml_key(tag, key);
    return setting ? setting->value : (struct slice){0};
}

const struct wml_tag *wml_find(const struct wml_tag *tag, const char *name)
{
    struct slice wanted = slice_of(name);
    while (tag && !slice_equals(tag->name, wanted))
        tag = tag->next;
    return tag;
}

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
