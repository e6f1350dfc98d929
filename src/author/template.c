#include "author/template.h"

void template_fill(struct buffer *out, const char *text, const struct template_slot *slots)
{
    while (*text) {
        const struct template_slot *slot = slots;
        while (slot->mark && strncmp(text, slot->mark, strlen(slot->mark)) != 0)
            slot++;
        if (slot->mark)
            buffer_add_text(out, slot->value);
        else
            buffer_add_char(out, *text);
        text += slot->mark ? strlen(slot->mark) : 1;
    }
}
