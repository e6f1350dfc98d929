#include "wml/canonical.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text/escape.h"

#include <stdio.h>

struct aged_key {
    const struct wml_key *key;
    size_t age;
};

struct writer {
    struct buffer *out;
    const char *domain;
    ARRAY(struct aged_key) keys;
};

static bool is_bare_integer(struct slice text)
{
    bool negative = text.data[0] == '-';
    struct slice digits = slice_from(text, negative);
    struct slice largest = negative ? SLICE("2147483648") : SLICE("18446744073709551615");
    if (!digits.size || digits.data[0] == '0' || digits.size > largest.size)
        return false;
    for (size_t i = 0; i < digits.size; i++)
        if (!is_digit(digits.data[i]))
            return false;
    return digits.size < largest.size || slice_compare(digits, largest) <= 0;
}

static bool is_bare(struct slice text)
{
    char number[32];
    if (!text.size || text.size >= sizeof number)
        return false;
    if (slice_is(text, "yes") || slice_is(text, "no") || slice_is(text, "true") ||
        slice_is(text, "false") || is_bare_integer(text))
        return true;
    snprintf(number, sizeof number, "%.*s", (int)text.size, text.data);
    snprintf(number, sizeof number, "%g", strtod(number, NULL));
    return slice_is(text, number);
}

static void indent(struct buffer *out, unsigned depth)
{
    while (depth--)
        buffer_add_char(out, '\t');
}

static void add_quoted(struct buffer *out, struct slice text)
{
    buffer_add_char(out, '"');
    for (size_t i = 0; i < text.size; i++)
        buffer_append(out, text.data[i] == '"' ? "\"\"" : &text.data[i], 1 + (text.data[i] == '"'));
    buffer_add_char(out, '"');
}

/* One line of a value: the stretch from `start` to `end`, translatable if it has a `domain`. */
static void write_stretch(struct writer *writer, const struct wml_key *key, size_t start,
                          size_t end, const char *domain, unsigned depth)
{
    struct buffer *out = writer->out;
    if (domain && strcmp(domain, writer->domain) != 0) {
        buffer_printf(out, "#textdomain %s\n", domain);
        writer->domain = domain;
    }
    indent(out, depth + (start > 0));
    if (start == 0) {
        buffer_add_slice(out, key->name);
        buffer_add_char(out, '=');
    }
    if (domain)
        buffer_add_char(out, '_');
    struct slice text = {key->value.data + start, end - start};
    if (!key->pieces && is_bare(text))
        buffer_add_slice(out, text);
    else
        add_quoted(out, text);
    buffer_add_text(out, end < key->value.size ? " +\n" : "\n");
}

static void write_key(struct writer *writer, const struct wml_key *key, unsigned depth)
{
    size_t done = 0;
    for (const struct wml_piece *piece = key->pieces; piece; piece = piece->next) {
        if (piece->start > done)
            write_stretch(writer, key, done, piece->start, NULL, depth);
        write_stretch(writer, key, piece->start, piece->end, piece->domain, depth);
        done = piece->end;
    }
    if (done < key->value.size || !key->pieces)
        write_stretch(writer, key, done, key->value.size, NULL, depth);
}

static int compare_keys(const void *left, const void *right)
{
    const struct aged_key *a = left;
    const struct aged_key *b = right;
    int order = slice_compare(a->key->name, b->key->name);
    return order ? order : order_of((int64_t)a->age, (int64_t)b->age);
}

/* Leaves in `keys` the latest setting of each name, in byte order. */
static void sort_keys(struct writer *writer, const struct wml_tag *tag)
{
    writer->keys.count = 0;
    for (const struct wml_key *key = tag->last_key; key; key = key->earlier)
        if (!slice_find(key->name, "$") &&
            !ARRAY_PUSH(&writer->keys, (struct aged_key){key, writer->keys.count}))
            writer->out->failed = true;
    struct aged_key *keys = writer->keys.items;
    array_sort(keys, writer->keys.count, sizeof *keys, compare_keys);
    size_t kept = 0;
    for (size_t i = 0; i < writer->keys.count; i++)
        if (!kept || !slice_equals(keys[i].key->name, keys[kept - 1].key->name))
            keys[kept++] = keys[i];
    writer->keys.count = kept;
}

static void write_contents(struct writer *writer, const struct wml_tag *tag, unsigned depth)
{
    sort_keys(writer, tag);
    for (size_t i = 0; i < writer->keys.count; i++)
        write_key(writer, writer->keys.items[i].key, depth);
    for (const struct wml_tag *child = tag->first_child; child; child = child->next) {
        if (slice_find(child->name, "$"))
            continue;
        indent(writer->out, depth);
        buffer_printf(writer->out, "[%.*s]\n", (int)child->name.size, child->name.data);
        write_contents(writer, child, depth + 1);
        indent(writer->out, depth);
        buffer_printf(writer->out, "[/%.*s]\n", (int)child->name.size, child->name.data);
    }
}

void wml_format(struct buffer *out, const struct wml_tag *root)
{
    struct writer writer = {.out = out, .domain = "wesnoth"};
    write_contents(&writer, root, 0);
    free(writer.keys.items);
}

static void write_json_contents(struct writer *writer, const struct wml_tag *tag)
{
    struct buffer *out = writer->out;
    sort_keys(writer, tag);
    buffer_add_text(out, "\"keys\": {");
    for (size_t i = 0; i < writer->keys.count; i++) {
        buffer_add_text(out, i ? ", " : "");
        escape_json(out, writer->keys.items[i].key->name);
        buffer_add_text(out, ": ");
        escape_json(out, writer->keys.items[i].key->value);
    }
    buffer_add_text(out, "}, \"children\": [");
    const char *separator = "";
    for (const struct wml_tag *child = tag->first_child; child; child = child->next) {
        if (slice_find(child->name, "$"))
            continue;
        buffer_printf(out, "%s{\"tag\": ", separator);
        escape_json(out, child->name);
        buffer_add_text(out, ", ");
        write_json_contents(writer, child);
        separator = ", ";
    }
    buffer_add_text(out, "]}");
}

void wml_format_json(struct buffer *out, const struct wml_tag *root)
{
    struct writer writer = {.out = out};
    buffer_add_char(out, '{');
    write_json_contents(&writer, root);
    buffer_add_char(out, '\n');
    free(writer.keys.items);
}
