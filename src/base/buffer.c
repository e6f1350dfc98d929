#include "base/buffer.h"

#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>

bool buffer_reserve(struct buffer *buffer, size_t bytes)
{
    if (bytes < PTRDIFF_MAX / 2 &&
        array_grow(&buffer->data, &buffer->capacity, buffer->size + bytes + 1, 1))
        return true;
    buffer->failed = true;
    return false;
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t room = buffer->capacity - buffer->size;
    int length = vsnprintf(room ? buffer->data + buffer->size : NULL, room, format, arguments);
    if (length < 0)
        buffer->failed = true;
    else if ((size_t)length < room)
        buffer->size += (size_t)length;
    else if (buffer_reserve(buffer, (size_t)length))
        buffer->size +=
            (size_t)vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, again);
    va_end(again);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(struct buffer *buffer)
{
    if (!buffer->data)
        return "";
    buffer->data[buffer->size] = '\0';
    return buffer->data;
}

void buffer_release(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
