/* Growing bytes. A failure to grow is remembered, so a run of appends needs one check. */
#ifndef TERRAC_BASE_BUFFER_H
#define TERRAC_BASE_BUFFER_H

#include "base/slice.h"

#include <stdarg.h>

/* A zeroed buffer is empty. */
struct buffer {
    char *data;
    size_t size, capacity;
    bool failed;
};

/* Makes room for `bytes` more, and a NUL. */
bool buffer_reserve(struct buffer *buffer, size_t bytes);

static inline void buffer_append(struct buffer *buffer, const void *data, size_t bytes)
{
    if (!bytes || (buffer->capacity - buffer->size <= bytes && !buffer_reserve(buffer, bytes)))
        return;
    memcpy(buffer->data + buffer->size, data, bytes);
    buffer->size += bytes;
}

static inline void buffer_add_char(struct buffer *buffer, char c)
{
    buffer_append(buffer, &c, 1);
}

static inline void buffer_add_slice(struct buffer *buffer, struct slice text)
{
    buffer_append(buffer, text.data, text.size);
}

static inline void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

static inline struct slice buffer_slice(const struct buffer *buffer)
{
    return (struct slice){buffer->data ? buffer->data : "", buffer->size};
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* The contents with a NUL after them, until the next change. Never NULL. */
const char *buffer_text(struct buffer *buffer);

void buffer_release(struct buffer *buffer);

#endif
