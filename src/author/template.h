/* The files of src/author/templates have slots such as @CODE@, each any number of times. */
#ifndef TERRAC_AUTHOR_TEMPLATE_H
#define TERRAC_AUTHOR_TEMPLATE_H

#include "base/buffer.h"

struct template_slot {
    const char *mark; /* NULL ends a list */
    const char *value;
};

void template_fill(struct buffer *out, const char *text, const struct template_slot *slots);

#endif
