/* Parsed WML. */
#ifndef TERRAC_WML_TREE_H
#define TERRAC_WML_TREE_H

#include "base/report.h"

/* A part of a value that was written as _"text", to be translated. */
struct wml_piece {
    size_t start, end;
    const char *domain;
    struct wml_piece *next;
};

struct wml_key {
    struct slice name, value;
    const struct wml_piece *pieces;
    const struct wml_key *earlier;
    uint32_t frame, line; /* for wml_value_origin */
};

struct wml_tag {
    struct slice name;
    struct origin at;
    const struct wml_key *last_key; /* a name may repeat; its latest setting counts */
    struct wml_tag *first_child, *last_child, *next, *previous;
};

/* NULL if the key is not set. */
static inline const struct wml_key *wml_key(const struct wml_tag *tag, const char *key)
{
    const struct wml_key *setting = tag->last_key;
    while (setting && !slice_is(setting->name, key))
        setting = setting->earlier;
    return setting;
}

/* Its `data` is NULL if the key is not set. */
static inline struct slice wml_value(const struct wml_tag *tag, const char *key)
{
    const struct wml_key *setting = wml_key(tag, key);
    return setting ? setting->value : (struct slice){0};
}

/* The first tag of that name among `tag` and those after it. `tag` may be NULL. */
static inline const struct wml_tag *wml_find(const struct wml_tag *tag, const char *name)
{
    while (tag && !slice_is(tag->name, name))
        tag = tag->next;
    return tag;
}

#define FOR_EACH_CHILD(child, parent, name)                                                        \
    for (const struct wml_tag *(child) = wml_find((parent)->first_child, name); (child);           \
         (child) = wml_find((child)->next, name))

/* The game reads any text as a number or a truth value; what it cannot read gives `fallback`. */
int wml_integer(const struct wml_tag *tag, const char *key, int fallback);
bool wml_boolean(const struct wml_tag *tag, const char *key, bool fallback);

/* A hash of a tag, of all that is in it, and of where each of its tags is written. */
uint64_t wml_digest(const struct wml_tag *tag, uint64_t seed);

#endif
