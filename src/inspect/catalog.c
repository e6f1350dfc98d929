#include "inspect/catalog.h"

#include "base/text/json.h"
#include "inspect/catalog_kind.h"
#include "inspect/prose.h"
#include "os/system.h"

void table_add(struct table *table, struct row row)
{
    for (size_t i = 0; i < MOST_COLUMNS; i++)
        if (row.cells[i] && !(row.cells[i] = arena_string(&table->arena, slice_of(row.cells[i]))))
            table->lacks_memory = true;
    table->lacks_memory = table->lacks_memory || !ARRAY_PUSH(&table->rows, row);
}

static bool table_fill(struct table *table, const struct catalog_kind *kind)
{
    return kind->add_rows(table) && (!table->lacks_memory || report_no_memory(table->reporter));
}

static void table_release(struct table *table)
{
    free(table->rows.items);
    arena_release(&table->arena);
}

static struct row row_of_code(const struct code_info *code)
{
    return (struct row){{code->name, severity_name(code->severity), code->meaning, code->fix,
                         code->is_finding ? "finding" : "message"}};
}

static bool add_codes(struct table *table)
{
    for (const struct code_info *code = code_table; code < code_table + CODE_COUNT; code++)
        table_add(table, row_of_code(code));
    return true;
}

static const struct catalog_kind codes_kind = {
    "codes", add_codes, {"name", "severity", "meaning", "fix", "kind"}, 3, .is_described = true};

static const struct catalog_kind *const kinds[] = {&games_kind,     &addons_kind,   &campaigns_kind,
                                                   &scenarios_kind, &terrains_kind, &macros_kind,
                                                   &times_kind,     &codes_kind};

const struct catalog_kind *catalog_find_kind(struct suggestion *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (slice_is(name->typed, kinds[i]->name))
            return kinds[i];
        suggestion_offer(name, slice_of(kinds[i]->name));
    }
    return NULL;
}

void catalog_add_kind_names(struct buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        buffer_printf(out, " %s", kinds[i]->name);
}

static struct slice brief_cell(const struct catalog_kind *kind, const char *text)
{
    const char *stop = kind->is_described ? strstr(text, ". ") : NULL;
    return stop ? slice_between(text, stop + 1) : (struct slice){text, strcspn(text, "\n")};
}

static void write_columns(struct buffer *out, const struct catalog_kind *kind,
                          const struct table *table)
{
    struct buffer rows = {0};
    for (size_t row = 0; row < table->rows.count; row++) {
        for (size_t i = 0; i < kind->brief_columns; i++) {
            struct slice cell = brief_cell(kind, table->rows.items[row].cells[i]);
            if (i + 1 < kind->brief_columns)
                prose_cell(&rows, "%.*s", (int)cell.size, cell.data);
            else
                prose_line(&rows, "%.*s", (int)cell.size, cell.data);
        }
    }
    prose_columns(out, &rows, 0);
}

static void write_object(struct json *json, const struct catalog_kind *kind, const struct row *row)
{
    json_open(json, NULL, '{');
    for (size_t i = 0; kind->keys[i]; i++) {
        int64_t number;
        if (!(kind->literal_columns >> i & 1))
            json_string(json, kind->keys[i], row->cells[i]);
        else if (slice_to_integer(slice_of(row->cells[i]), INT32_MIN, UINT32_MAX, &number))
            json_integer(json, kind->keys[i], number);
        else
            json_bool(json, kind->keys[i], strcmp(row->cells[i], "true") == 0);
    }
    json_close(json, '}');
}

static void write_items(struct buffer *out, const struct catalog_kind *kind,
                        const struct table *table)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_open(&json, "items", '[');
    for (size_t row = 0; row < table->rows.count; row++)
        write_object(&json, kind, &table->rows.items[row]);
    json_close(&json, ']');
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}

/* A small letter of `part` also fits a capital. */
static bool has_part(const char *name, const char *part)
{
    for (;; name++) {
        size_t i = 0;
        while (part[i] && (name[i] == part[i] || to_lower(name[i]) == part[i]))
            i++;
        if (!part[i] || !name[i])
            return !part[i];
    }
}

/* Moves the rows whose cell fits to the front, and gives their count. */
static size_t keep_fitting(struct table *table, size_t column, const char *pattern)
{
    size_t kept = 0;
    for (size_t row = 0; row < table->rows.count; row++) {
        const char *cell = table->rows.items[row].cells[column];
        if (has_part(cell, pattern) || os_glob_matches(pattern, cell))
            table->rows.items[kept++] = table->rows.items[row];
    }
    return kept;
}

bool catalog_list(struct buffer *out, const struct catalog_kind *kind,
                  const struct sources *sources, const char *pattern, bool as_json,
                  const struct reporter *reporter)
{
    struct table table = {sources, .reporter = reporter};
    bool is_filled = table_fill(&table, kind);
    size_t kept = is_filled ? keep_fitting(&table, 0, pattern) : 0;
    if (is_filled && !kept && kind->searches_titles)
        kept = keep_fitting(&table, 1, pattern);
    table.rows.count = kept;
    if (is_filled)
        (as_json ? write_items : write_columns)(out, kind, &table);
    table_release(&table);
    return is_filled;
}

void catalog_show_code(struct buffer *out, enum code code, bool as_json)
{
    struct row row = row_of_code(&code_table[code]);
    if (as_json) {
        write_object(&(struct json){.out = out}, &codes_kind, &row);
        buffer_add_char(out, '\n');
    } else {
        for (size_t i = 0; codes_kind.keys[i]; i++)
            buffer_printf(out, "%s: %s\n", codes_kind.keys[i], row.cells[i]);
    }
}
