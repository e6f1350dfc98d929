#include "inspect/listing.h"

#include "base/codes.h"
#include "base/json.h"
#include "base/numbers.h"
#include "os/system.h"

bool listing_of_codes(struct listing *listing)
{
    static const char *const keys[] = {"name", "severity", "meaning", "fix", "kind", NULL};
    *listing = (struct listing){.keys = keys, .brief_columns = 3};
    for (const struct code_info *code = code_table; code < code_table + CODE_COUNT; code++) {
        struct listing_row row = {{code->name, severity_name(code->severity), code->meaning,
                                   code->fix, code->is_finding ? "finding" : "message"}};
        if (!ARRAY_PUSH(&listing->rows, row))
            return false;
    }
    return true;
}

void listing_filter(struct listing *listing, const char *pattern)
{
    size_t kept = 0;
    for (size_t row = 0; row < listing->rows.count; row++) {
        const char *name = listing->rows.items[row].cells[0];
        if (strstr(name, pattern) || os_glob_matches(pattern, name))
            listing->rows.items[kept++] = listing->rows.items[row];
    }
    listing->rows.count = kept;
}

static int first_sentence_bytes(const char *text)
{
    const char *stop = strstr(text, ". ");
    return stop ? (int)(stop + 1 - text) : (int)strlen(text);
}

static void write_columns(struct buffer *out, const struct listing *listing)
{
    size_t last = listing->brief_columns - 1;
    int widths[LISTING_MOST_COLUMNS] = {0};
    for (size_t row = 0; row < listing->rows.count; row++)
        for (size_t i = 0; i < last; i++)
            widths[i] = int_max(widths[i], first_sentence_bytes(listing->rows.items[row].cells[i]));
    for (size_t row = 0; row < listing->rows.count; row++) {
        const char *const *cells = listing->rows.items[row].cells;
        for (size_t i = 0; i <= last; i++)
            buffer_printf(out, "%-*.*s%s", widths[i], first_sentence_bytes(cells[i]), cells[i],
                          i < last ? "  " : "\n");
    }
}

static void write_object(struct json *json, const struct listing *listing, size_t row)
{
    json_open(json, NULL, '{');
    for (size_t i = 0; listing->keys[i]; i++)
        json_string(json, listing->keys[i], listing->rows.items[row].cells[i]);
    json_close(json, '}');
}

void listing_write(struct buffer *out, const struct listing *listing, bool as_json)
{
    if (!as_json) {
        write_columns(out, listing);
        return;
    }
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_open(&json, "items", '[');
    for (size_t row = 0; row < listing->rows.count; row++)
        write_object(&json, listing, row);
    json_close(&json, ']');
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}

void listing_write_row(struct buffer *out, const struct listing *listing, size_t row, bool as_json)
{
    if (as_json) {
        write_object(&(struct json){.out = out}, listing, row);
        buffer_add_char(out, '\n');
        return;
    }
    for (size_t i = 0; listing->keys[i]; i++)
        buffer_printf(out, "%s: %s\n", listing->keys[i], listing->rows.items[row].cells[i]);
}
