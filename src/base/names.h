/* Interned byte strings, numbered from 0 in order of arrival. With an array beside it, this is
 * also the project's hash table. A zeroed table is empty. */
#ifndef TERRAC_BASE_NAMES_H
#define TERRAC_BASE_NAMES_H

#include "base/arena.h"
#include "base/array.h"

#define NO_NAME UINT32_MAX

struct names {
    ARRAY(struct slice) texts; /* each ends in NUL, and stays where it is */
    struct name_slot *slots;
    size_t slot_count;
    struct arena arena;
};

/* The number of `text`, which is copied if it is new. NO_NAME when memory runs out. */
uint32_t names_intern(struct names *names, struct slice text);
/* The same without a copy: `text` must end in NUL, and stay where it is. */
uint32_t names_borrow(struct names *names, struct slice text);
/* Makes room for that many names at once. False when memory runs out. */
bool names_reserve(struct names *names, size_t count);
/* NO_NAME if `text` was never interned. */
uint32_t names_find(const struct names *names, struct slice text);
void names_release(struct names *names);

static inline struct slice names_slice(const struct names *names, uint32_t number)
{
    return names->texts.items[number];
}

static inline const char *names_text(const struct names *names, uint32_t number)
{
    return names->texts.items[number].data;
}

static inline uint32_t names_count(const struct names *names)
{
    return (uint32_t)names->texts.count;
}

#endif
