/* Lists such as "a[1~3].png:[50*2,80], b.png". */
#ifndef TERRAC_RULES_COMPILE_BRACKETS_H
#define TERRAC_RULES_COMPILE_BRACKETS_H

#include "base/array.h"
#include "base/buffer.h"

/* A zeroed one is ready, and may be used again. */
struct expansion {
    struct buffer text; /* the items, one after another */
    ARRAY(size_t) ends;
    ARRAY(struct bracket) brackets;
    ARRAY(struct bracket_run) runs;
};

enum expansion_result {
    EXPANDED,
    /* An item's brackets are unbalanced or of different lengths. The items before it stand. */
    EXPANSION_MALFORMED,
    EXPANSION_TOO_LONG,
    EXPANSION_NO_MEMORY,
};

enum expansion_result brackets_expand(struct expansion *expansion, struct slice list);
void expansion_release(struct expansion *expansion);

static inline struct slice expansion_item(const struct expansion *expansion, size_t index)
{
    size_t start = index ? expansion->ends.items[index - 1] : 0;
    return (struct slice){buffer_slice(&expansion->text).data + start,
                          expansion->ends.items[index] - start};
}

/* Appends `name` with `variation` for each @V; one without `data` leaves them. False, with a part
 * appended, once `out` has more than `most_bytes`. */
bool variation_put(struct buffer *out, struct slice name, struct slice variation,
                   size_t most_bytes);

/* Cuts the duration off an item such as "a.png:50", and gives it in milliseconds. */
uint32_t frame_take_duration(struct slice *frame);

#endif
