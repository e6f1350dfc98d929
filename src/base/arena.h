/* An arena owns one stage's result: many allocations, one release. A zeroed arena is empty. */
#ifndef TERRAC_BASE_ARENA_H
#define TERRAC_BASE_ARENA_H

#include "base/slice.h"

#include <stddef.h>

struct arena {
    struct arena_block *blocks;
    char *next;
    size_t bytes_left;
    size_t bytes_held;
};

/* Each of these returns NULL when memory runs out. */
void *arena_alloc(struct arena *arena, size_t bytes);
void *arena_calloc(struct arena *arena, size_t count, size_t item_bytes);
void *arena_copy(struct arena *arena, const void *source, size_t bytes);
char *arena_string(struct arena *arena, struct slice text);
char *arena_printf(struct arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Leaves the arena empty and ready for use. */
void arena_release(struct arena *arena);

#endif
