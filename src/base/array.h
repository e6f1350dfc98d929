/* Growing typed arrays. A zeroed one is empty, and free(array.items) releases it. */
#ifndef TERRAC_BASE_ARRAY_H
#define TERRAC_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Both give false, and leave the array as it was, when memory runs out. */
#define ARRAY_RESERVE(array, more)                                                                 \
    ((array)->count + (more) <= (array)->capacity ||                                               \
     array_grow(&(array)->items, &(array)->capacity, (array)->count + (more),                      \
                sizeof(__typeof__((array)->items[0]))))
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, 1) && ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))

/* `items_pointer` is the address of the array's pointer. */
bool array_grow(void *items_pointer, size_t *capacity, size_t needed, size_t item_bytes)
    __attribute__((warn_unused_result));

/* qsort, for an array that may be empty and NULL. */
void array_sort(void *items, size_t count, size_t item_bytes,
                int (*compare)(const void *, const void *));

#endif
