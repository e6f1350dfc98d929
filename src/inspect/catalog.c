#include "inspect/catalog.h"

#include "base/array.h"
#include "base/json.h"
#include "base/numbers.h"
#include "os/system.h"

enum { MOST_COLUMNS = 8 };

struct row {
    const char *cells[MOST_COLUMNS]; /* one for each key of its kind */
};

typedef ARRAY(struct row) row_array;

struct catalog_kind {
    const char *name;
    bool (*add_rows)(row_array *rows);  /* false when memory runs out */
    const char *keys[MOST_COLUMNS + 1]; /* "name" comes first */
    size_t brief_columns;               /* a list in text has the first sentence of so many cells */
};

static bool add_codes(row_array *rows)
{
    for (const struct code_info *code = code_table; code < code_table + CODE_COUNT; code++) {
        struct row row = {{code->name, severity_name(code->severity), code->meaning, code->fix,
                           code->is_finding ? "finding" : "message"}};
        if (!ARRAY_PUSH(rows, row))
            return false;
    }
    return true;
}

static const struct catalog_kind kinds[] = {
    {"codes", add_codes, {"name", "severity", "meaning", "fix", "kind"}, 3},
};

const struct catalog_kind *catalog_find_kind(struct suggestion *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (slice_is(name->typed, kinds[i].name))
            return &kinds[i];
        suggestion_offer(name, slice_of(kinds[i].name));
    }
    return NULL;
}

static int first_sentence_bytes(const char *text)
{
    const char *stop = strstr(text, ". ");
    return stop ? (int)(stop + 1 - text) : (int)strlen(text);
}

static void write_columns(struct buffer *out, const struct catalog_kind *kind, row_array rows)
{
    size_t last = kind->brief_columns - 1;
    int widths[MOST_COLUMNS] = {0};
    for (size_t row = 0; row < rows.count; row++)
        for (size_t i = 0; i < last; i++)
            widths[i] = int_max(widths[i], first_sentence_bytes(rows.items[row].cells[i]));
    for (size_t row = 0; row < rows.count; row++) {
        const char *const *cells = rows.items[row].cells;
        for (size_t i = 0; i <= last; i++)
            buffer_printf(out, "%-*.*s%s", widths[i], first_sentence_bytes(cells[i]), cells[i],
                          i < last ? "  " : "\n");
    }
}

static void write_object(struct json *json, const struct catalog_kind *kind, const struct row *row)
{
    json_open(json, NULL, '{');
    for (size_t i = 0; kind->keys[i]; i++)
        json_string(json, kind->keys[i], row->cells[i]);
    json_close(json, '}');
}

static void write_items(struct buffer *out, const struct catalog_kind *kind, row_array rows)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_open(&json, "items", '[');
    for (size_t row = 0; row < rows.count; row++)
        write_object(&json, kind, &rows.items[row]);
    json_close(&json, ']');
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}

void catalog_list(struct buffer *out, const struct catalog_kind *kind, const char *pattern,
                  bool as_json)
{
    row_array rows = {0};
    out->failed |= !kind->add_rows(&rows);
    size_t kept = 0;
    for (size_t row = 0; row < rows.count; row++) {
        const char *name = rows.items[row].cells[0];
        if (strstr(name, pattern) || os_glob_matches(pattern, name))
            rows.items[kept++] = rows.items[row];
    }
    rows.count = kept;
    (as_json ? write_items : write_columns)(out, kind, rows);
    free(rows.items);
}

static void write_entry(struct buffer *out, const struct catalog_kind *kind, const struct row *row,
                        bool as_json)
{
    if (as_json) {
        write_object(&(struct json){.out = out}, kind, row);
        buffer_add_char(out, '\n');
    } else {
        for (size_t i = 0; kind->keys[i]; i++)
            buffer_printf(out, "%s: %s\n", kind->keys[i], row->cells[i]);
    }
}

bool catalog_show(struct buffer *out, const char *name, bool as_json,
                  const struct reporter *reporter)
{
    struct suggestion suggestion = suggestion_for(slice_of(name));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        row_array rows = {0};
        out->failed |= !kinds[i].add_rows(&rows);
        size_t row = 0;
        for (; row < rows.count && strcmp(rows.items[row].cells[0], name) != 0; row++)
            suggestion_offer(&suggestion, slice_of(rows.items[row].cells[0]));
        if (row < rows.count)
            write_entry(out, &kinds[i], &rows.items[row], as_json);
        free(rows.items);
        if (row < rows.count || out->failed)
            return true;
    }
    return report_error(reporter, NULL, CODE_UNKNOWN_NAME, "no message has the code '%s'%s", name,
                        suggestion_hint(&suggestion));
}
