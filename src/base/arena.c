#include "base/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { ALIGNMENT = 8, FIRST_BLOCK_BYTES = 4096, LARGEST_BLOCK_BYTES = 1 << 20 };

struct arena_block {
    struct arena_block *older;
    uint64_t data[];
};

static char *add_block(struct arena *arena, size_t bytes)
{
    struct arena_block *block = malloc(sizeof *block + bytes);
    if (!block)
        return NULL;
    block->older = arena->blocks;
    arena->blocks = block;
    arena->bytes_held += bytes;
    return (char *)block->data;
}

void *arena_alloc(struct arena *arena, size_t bytes)
{
    if (bytes > PTRDIFF_MAX / 2)
        return NULL;
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    /* Each request gets its own block, since ASan sees overruns only there. */
    return add_block(arena, bytes);
#endif
    bytes = bytes ? (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1) : ALIGNMENT;
    if (bytes > arena->bytes_left) {
        size_t block_bytes = FIRST_BLOCK_BYTES + arena->bytes_held;
        if (block_bytes > LARGEST_BLOCK_BYTES)
            block_bytes = LARGEST_BLOCK_BYTES;
        /* A large request gets its own block, so the rest of the current one is not lost. */
        if (bytes > block_bytes / 4)
            return add_block(arena, bytes);
        char *block = add_block(arena, block_bytes);
        if (!block)
            return NULL;
        arena->next = block;
        arena->bytes_left = block_bytes;
    }
    void *result = arena->next;
    arena->next += bytes;
    arena->bytes_left -= bytes;
    return result;
}

void *arena_calloc(struct arena *arena, size_t count, size_t item_bytes)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, item_bytes, &bytes))
        return NULL;
    void *result = arena_alloc(arena, bytes);
    return result ? memset(result, 0, bytes) : NULL;
}

void *arena_copy(struct arena *arena, const void *source, size_t bytes)
{
    void *result = arena_alloc(arena, bytes);
    if (result && bytes)
        memcpy(result, source, bytes);
    return result;
}

char *arena_string(struct arena *arena, struct slice text)
{
    char *result = arena_alloc(arena, text.size + 1);
    if (!result)
        return NULL;
    if (text.size)
        memcpy(result, text.data, text.size);
    result[text.size] = '\0';
    return result;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *result = length < 0 ? NULL : arena_alloc(arena, (size_t)length + 1);
    if (!result)
        return NULL;
    va_start(arguments, format);
    vsnprintf(result, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return result;
}

void arena_release(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *older = arena->blocks->older;
        free(arena->blocks);
        arena->blocks = older;
    }
    *arena = (struct arena){0};
}
