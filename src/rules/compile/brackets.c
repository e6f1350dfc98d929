#include "rules/compile/brackets.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "base/numbers.h"
#include "rules/ruleset.h"

#include <inttypes.h>

enum { LONGEST_EXPANSION_BYTES = 16 * MEBIBYTE };

/* What stands between two commas of a bracket: a text that repeats, or a range. */
struct bracket_run {
    struct slice text; /* its data is NULL in a range */
    int64_t next, step, left;
    int digits;
};

struct bracket {
    struct slice text_before;
    size_t run; /* the one in use */
};

/* A lone 0 counts as a leading zero, so [0~2] gives 00, 01 and 02, as in the game. */
static int leading_zeros(struct slice number)
{
    int count = 0;
    while ((size_t)count < number.size && number.data[count] == '0')
        count++;
    return count;
}

static bool parse_run(struct slice text, struct bracket_run *run)
{
    struct slice first;
    struct slice rest = text;
    *run = (struct bracket_run){.text = text, .left = 1};
    if (slice_find(text, "~")) {
        int64_t last;
        slice_split(&rest, '~', &first);
        if (!slice_to_integer(first, INT32_MIN, INT32_MAX, &run->next) ||
            !slice_to_integer(rest, INT32_MIN, INT32_MAX, &last))
            return false;
        run->text = (struct slice){0};
        run->step = last < run->next ? -1 : 1;
        run->left = (last - run->next) * run->step + 1;
        run->digits =
            1 + int_max(leading_zeros(slice_trim(first)), leading_zeros(slice_trim(rest)));
    } else if (slice_find(text, "*")) {
        slice_split(&rest, '*', &first);
        run->text = slice_trim(first);
        return slice_to_integer(rest, 0, INT32_MAX, &run->left);
    }
    return true;
}

/* Reads the brackets of `item`, and leaves in it what follows the last. */
static enum expansion_result parse_brackets(struct expansion *expansion, struct slice *item,
                                            int64_t *length)
{
    expansion->brackets.count = expansion->runs.count = 0;
    *length = 1;
    for (const char *open; (open = memchr(item->data, '[', item->size));) {
        const char *close = memchr(open, ']', (size_t)(item->data + item->size - open));
        if (!close)
            return EXPANSION_MALFORMED;
        struct bracket bracket = {slice_between(item->data, open), expansion->runs.count};
        int64_t count = 0;
        struct slice text;
        for (struct slice rest = slice_between(open + 1, close);
             slice_next_item(&rest, ',', &text);) {
            struct bracket_run run;
            if (!parse_run(text, &run))
                return EXPANSION_MALFORMED;
            count += run.left;
            if (count > LIMIT_BRACKET_ITEMS || expansion->runs.count > LONGEST_EXPANSION_BYTES / 16)
                return EXPANSION_TOO_LONG;
            if (run.left && !ARRAY_PUSH(&expansion->runs, run))
                return EXPANSION_NO_MEMORY;
        }
        if (expansion->brackets.count && count != *length)
            return EXPANSION_MALFORMED;
        if (!ARRAY_PUSH(&expansion->brackets, bracket))
            return EXPANSION_NO_MEMORY;
        *length = count;
        *item = slice_between(close + 1, item->data + item->size);
    }
    return EXPANDED;
}

static void step_bracket(struct expansion *expansion, struct bracket *bracket)
{
    struct bracket_run *run = &expansion->runs.items[bracket->run];
    buffer_add_slice(&expansion->text, bracket->text_before);
    if (run->text.data)
        buffer_add_slice(&expansion->text, run->text);
    else
        buffer_printf(&expansion->text, "%0*" PRId64, run->digits, run->next);
    run->next += run->step;
    bracket->run += --run->left == 0;
}

static enum expansion_result expand_item(struct expansion *expansion, struct slice item)
{
    int64_t length;
    enum expansion_result result = parse_brackets(expansion, &item, &length);
    for (int64_t i = 0; result == EXPANDED && i < length; i++) {
        size_t start = expansion->text.size;
        for (size_t k = 0; k < expansion->brackets.count; k++)
            step_bracket(expansion, &expansion->brackets.items[k]);
        buffer_add_slice(&expansion->text, item);
        if (expansion->ends.count >= LIMIT_BRACKET_ITEMS ||
            expansion->text.size > LONGEST_EXPANSION_BYTES)
            return EXPANSION_TOO_LONG;
        if (expansion->text.failed ||
            (expansion->text.size > start && !ARRAY_PUSH(&expansion->ends, expansion->text.size)))
            return EXPANSION_NO_MEMORY;
    }
    return result;
}

enum expansion_result brackets_expand(struct expansion *expansion, struct slice list)
{
    expansion->text.size = expansion->ends.count = 0;
    if (!list.size)
        return EXPANDED;
    const char *start = list.data;
    const char *end = start + list.size;
    size_t depth = 0;
    for (const char *at = start;; at++) {
        at = bytes_find(at, end, ",()[]");
        if (at == end || (*at == ',' && depth == 0)) {
            enum expansion_result result =
                expand_item(expansion, slice_trim(slice_between(start, at)));
            if (at == end || result != EXPANDED)
                return result;
            start = at + 1;
        } else if (*at == '(' || *at == '[') {
            depth++;
        } else if (*at != ',' && depth > 0) {
            depth--;
        }
    }
}

void expansion_release(struct expansion *expansion)
{
    buffer_release(&expansion->text);
    free(expansion->ends.items);
    free(expansion->brackets.items);
    free(expansion->runs.items);
    *expansion = (struct expansion){0};
}

enum { DEFAULT_FRAME_MS = 100 };

uint32_t frame_take_duration(struct slice *frame)
{
    struct slice rest = *frame;
    struct slice duration = {0};
    slice_split(&rest, ':', frame);
    *frame = slice_trim(*frame);
    for (struct slice item; slice_next_item(&rest, ':', &item);)
        duration = item;
    int64_t ms;
    if (!slice_to_integer(duration, 0, INT32_MAX, &ms))
        return DEFAULT_FRAME_MS;
    return ms < LONGEST_FRAME_MS ? (uint32_t)ms : LONGEST_FRAME_MS;
}

bool variation_put(struct buffer *out, struct slice name, struct slice variation, size_t most_bytes)
{
    for (const char *mark; variation.data && (mark = slice_find(name, "@V"));) {
        buffer_add_slice(out, slice_between(name.data, mark));
        buffer_add_slice(out, variation);
        name = slice_between(mark + 2, name.data + name.size);
        if (out->size > most_bytes)
            return false;
    }
    buffer_add_slice(out, name);
    return true;
}
