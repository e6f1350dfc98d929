/* Fills in a text with slots such as {{title}}, from its start to its end. The build embeds each
 * file of EMBEDDED (see Makefile.am), so that a.html becomes `const char a_html[]`. */
#ifndef TERRAC_BASE_TEXT_FORM_H
#define TERRAC_BASE_TEXT_FORM_H

#include "base/buffer.h"

struct form {
    struct buffer *out;
    const char *rest;
};

/* Copies the text up to the next `slot`, and gives the buffer, for the caller to add the value.
 * NULL copies all that is left. */
static inline struct buffer *form_slot(struct form *text, const char *slot)
{
    const char *found = slot ? strstr(text->rest, slot) : NULL;
    const char *end = found ? found : text->rest + strlen(text->rest);
    buffer_add_slice(text->out, slice_between(text->rest, end));
    text->rest = found ? found + strlen(slot) : end;
    return text->out;
}

#endif
