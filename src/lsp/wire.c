#include "lsp/wire.h"

#define LENGTH_FIELD "Content-Length:"

enum { READ_BYTES = 1 << 16, LONGEST_FIELD_BYTES = 256 };

static struct slice waiting(const struct wire *wire)
{
    return slice_from(buffer_slice(&wire->input), wire->taken);
}

static bool read_more(struct wire *wire)
{
    struct buffer *input = &wire->input;
    if (wire->taken) {
        input->size -= wire->taken;
        memmove(input->data, input->data + wire->taken, input->size);
        wire->taken = 0;
    }
    size_t got =
        buffer_reserve(input, READ_BYTES)
            ? wire->channel.read(wire->channel.context, input->data + input->size, READ_BYTES)
            : 0;
    input->size += got;
    return got > 0;
}

/* Of a long line, which is no header's, it gives only the end. */
static bool take_line(struct wire *wire, struct slice *line)
{
    for (;;) {
        struct slice rest = waiting(wire);
        slice_split(&rest, '\n', line);
        if (rest.data) {
            wire->taken += line->size + 1;
            return true;
        }
        wire->taken += line->size > LONGEST_FIELD_BYTES ? line->size - LONGEST_FIELD_BYTES : 0;
        if (!read_more(wire))
            return false;
    }
}

/* What is left of a body whose length was too small may come before the field. */
static bool read_length(struct slice line, int64_t *length)
{
    const char *colon = slice_find_last(line, ':');
    size_t size = strlen(LENGTH_FIELD);
    return colon && (size_t)(colon + 1 - line.data) >= size &&
           slice_is_in_any_case((struct slice){colon + 1 - size, size}, LENGTH_FIELD) &&
           slice_to_integer(slice_between(colon + 1, line.data + line.size), 0, INT64_MAX, length);
}

enum arrival wire_receive(struct wire *wire, struct slice *body)
{
    int64_t length = -1;
    bool has_fields = false;
    for (struct slice line;;) {
        if (!take_line(wire, &line))
            return INPUT_ENDED;
        if (!slice_trim(line).size && has_fields)
            break;
        int64_t given;
        has_fields = slice_trim(line).size > 0;
        length = read_length(line, &given) ? given : length;
    }
    if (length < 0 || length > LIMIT_MESSAGE_BYTES)
        return length < 0 ? ARRIVED_WITHOUT_LENGTH : ARRIVED_TOO_LARGE;
    while (waiting(wire).size < (size_t)length)
        if (!read_more(wire))
            return INPUT_ENDED;
    *body = (struct slice){waiting(wire).data, (size_t)length};
    wire->taken += body->size;
    return ARRIVED;
}

void wire_send(struct wire *wire, struct buffer *body)
{
    struct buffer frame = {0};
    buffer_printf(&frame, LENGTH_FIELD " %zu\r\n\r\n", body->size);
    buffer_add_slice(&frame, buffer_slice(body));
    os_mutex_lock(&wire->write_lock);
    if (body->failed || frame.failed)
        wire->lacks_memory = true;
    else
        wire->channel.write(wire->channel.context, buffer_slice(&frame));
    os_mutex_unlock(&wire->write_lock);
    buffer_release(&frame);
    buffer_release(body);
}

void wire_release(struct wire *wire)
{
    buffer_release(&wire->input);
    os_mutex_release(&wire->write_lock);
}
