#include "wml/tree.h"

#include "base/hash.h"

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

uint64_t wml_digest(const struct wml_tag *tag, uint64_t seed)
{
    uint64_t hash = hash_bytes(tag->name.data, tag->name.size, seed);
    for (const struct origin *at = &tag->at; at; at = at->caller)
        hash = hash_text(at->file, hash_text(at->macro, hash + at->line));
    for (const struct wml_key *key = tag->last_key; key; key = key->earlier)
        hash = hash_bytes(key->value.data, key->value.size,
                          hash_bytes(key->name.data, key->name.size, hash));
    for (const struct wml_tag *child = tag->first_child; child; child = child->next)
        hash = wml_digest(child, hash);
    return hash_text("/", hash);
}
