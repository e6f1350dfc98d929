#include "wml/shown_value.h"

void wml_add_shown_value(struct buffer *out, const struct wml_key *key)
{
    if (!key)
        return;
    const char *next = key->value.data;
    for (const struct wml_piece *piece = key->pieces; piece; piece = piece->next) {
        struct slice part =
            slice_between(key->value.data + piece->start, key->value.data + piece->end);
        const char *hint_end = slice_find_last(part, '^');
        buffer_add_slice(out, slice_between(next, part.data));
        next = hint_end ? hint_end + 1 : part.data;
    }
    buffer_add_slice(out, slice_between(next, key->value.data + key->value.size));
}
