#include "map/map_file.h"

#include "base/disk/files.h"
#include "base/disk/output.h"
#include "base/limits.h"
#include "base/numbers.h"

#define PASTED_KEY "map_data="
#define OLD_HEADER "border_size=1\nusage=map\n\n"

struct row {
    struct slice text; /* trimmed */
    const char *line_start;
    unsigned line;
};

struct rows {
    struct slice rest;
    unsigned next_line;
    bool past_header;
};

static bool is_header(struct slice line)
{
    return slice_find(line, "=") && !slice_find(line, ",") &&
           (slice_starts_with(line, "border_size") || slice_starts_with(line, "usage"));
}

static bool next_row(struct rows *rows, struct row *row)
{
    while (rows->rest.size) {
        const char *text = rows->rest.data;
        size_t length = 0;
        while (length < rows->rest.size && text[length] != '\n' && text[length] != '\r')
            length++;
        *row = (struct row){slice_trim((struct slice){text, length}), text, rows->next_line++};
        rows->rest = slice_from(rows->rest, length);
        if (rows->rest.size)
            rows->rest = slice_from(rows->rest, slice_starts_with(rows->rest, "\r\n") ? 2 : 1);
        /* Spreadsheets pad rows, and empty rows too, with commas. */
        while (slice_ends_with(row->text, ","))
            row->text = slice_trim((struct slice){row->text.data, row->text.size - 1});
        if (row->text.size && (rows->past_header || !is_header(row->text))) {
            rows->past_header = true;
            return true;
        }
    }
    return false;
}

/* Drops a byte order mark, and the quotes of a map that was pasted from a scenario. */
static struct rows find_rows(struct slice text, unsigned first_line)
{
    struct rows rows = {slice_without_bom(text), first_line ? first_line : 1, false};
    struct slice inner = slice_trim(rows.rest);
    if (slice_starts_with(inner, PASTED_KEY))
        inner = slice_from(inner, strlen(PASTED_KEY));
    if (inner.size >= 2 && inner.data[0] == '"' && inner.data[inner.size - 1] == '"') {
        for (const char *skipped = rows.rest.data; skipped < inner.data; skipped++)
            rows.next_line += *skipped == '\n';
        rows.rest = (struct slice){inner.data + 1, inner.size - 2};
    }
    return rows;
}

static int count_cells(struct slice row)
{
    int count = 1;
    for (size_t i = 0; i < row.size; i++)
        count += row.data[i] == ',';
    return count;
}

static bool add_labels(struct map *map, struct hex hex, struct slice words,
                       const struct reporter *reporter)
{
    struct slice name;
    while (slice_next_item(&words, ' ', &name))
        if (!map_add_label(map, hex, name, reporter))
            return false;
    return true;
}

static bool parse_cell(struct map *map, struct hex hex, struct slice cell, const struct row *row,
                       const struct reporter *reporter)
{
    struct origin at = {.file = map->file, .line = row->line};
    size_t start = cell.size;
    while (start && !is_blank(cell.data[start - 1]))
        start--;
    struct slice text = slice_from(cell, start);
    struct map_code code = {.line = row->line,
                            .column = (unsigned)(text.data - row->line_start) + 1};
    if (!text.size)
        return report_error(reporter, &at, CODE_BAD_MAP, "column %u: hex %d,%d has no terrain code",
                            code.column, hex.x, hex.y);
    if (!terrain_parse(text, &code.terrain))
        return report_error(reporter, &at, CODE_BAD_MAP,
                            "column %u: '%.*s' is not a terrain code, which is BASE or "
                            "BASE^OVERLAY with up to 4 characters each",
                            code.column, int_min((int)text.size, 40), text.data);
    return map_number_code(map, code, &map->cells[map_index(map, hex)], reporter) &&
           (!start || add_labels(map, hex, (struct slice){cell.data, start}, reporter));
}

/* No editor shows a NUL, so any other message would blame what looks right. */
static bool check_for_nul(const struct row *row, const char *file, const struct reporter *reporter)
{
    enum { SHOWN_AROUND = 9 };
    const char *nul = memchr(row->text.data, '\0', row->text.size);
    if (!nul)
        return true;
    const char *start = nul;
    const char *end = nul;
    while (start > row->text.data && start[-1] != ',' && nul - start < SHOWN_AROUND)
        start--;
    while (end < row->text.data + row->text.size && *end != ',' && end - nul < SHOWN_AROUND)
        end++;
    return report_error(reporter, (&(struct origin){.file = file, .line = row->line}), CODE_BAD_MAP,
                        "column %d: '%.*s' holds a NUL byte; remove it, or if the file is UTF-16, "
                        "save it as UTF-8",
                        (int)(nul - row->line_start) + 1,
                        SLICE_ARGS(slice_trim(slice_between(start, end))));
}

static bool parse_rows(struct map *map, struct rows rows, const struct reporter *reporter)
{
    struct row row;
    for (int y = 0; next_row(&rows, &row); y++) {
        if (!check_for_nul(&row, map->file, reporter))
            return false;
        int count = count_cells(row.text);
        if (count != map->width)
            return report_error(reporter, (&(struct origin){.file = map->file, .line = row.line}),
                                CODE_BAD_MAP, "this row has %d code%s, but the first has %d", count,
                                PLURAL_S(count), map->width);
        struct slice cell;
        for (int x = 0; slice_split(&row.text, ',', &cell); x++)
            if (!parse_cell(map, (struct hex){x, y}, slice_trim(cell), &row, reporter))
                return false;
    }
    return true;
}

static bool check_first_row(struct slice text, const struct row *row, const struct origin *at,
                            const struct reporter *reporter)
{
    if (slice_is_utf16(text))
        return report_error(reporter, at, CODE_BAD_MAP, "this file is UTF-16; save it as UTF-8");
    if (!check_for_nul(row, at->file, reporter))
        return false;
    if (count_cells(row->text) == 1)
        return report_error(reporter, at, CODE_BAD_MAP,
                            "a map's row is terrain codes with commas between, and this line has "
                            "no comma");
    return true;
}

struct map *map_parse(struct slice text, const struct origin *start,
                      const struct reporter *reporter)
{
    struct rows rows = find_rows(text, start->line);
    struct rows counted = rows;
    struct row row;
    if (!next_row(&counted, &row)) {
        report_error(reporter, start, CODE_BAD_MAP, "the map is empty");
        return NULL;
    }
    struct origin at = {.file = start->file, .line = row.line};
    if (!check_first_row(text, &row, &at, reporter))
        return NULL;
    int width = count_cells(row.text);
    int height = 1;
    while (next_row(&counted, &row))
        height++;
    struct map *map = map_new(width, height, NULL_TERRAIN, &at, reporter);
    if (map && parse_rows(map, rows, reporter))
        return map;
    map_free(map);
    return NULL;
}

struct map *map_read(const char *path, const struct reporter *reporter)
{
    struct buffer text = {0};
    struct map *map = NULL;
    if (file_read(path, &text, reporter))
        map = map_parse(buffer_slice(&text), IN_FILE(path_for_messages(path)), reporter);
    buffer_release(&text);
    return map;
}

/* By row, by column, and on one hex in the order in which they were added. */
static int compare_labels(const void *left, const void *right)
{
    const struct map_label *a = *(const struct map_label *const *)left;
    const struct map_label *b = *(const struct map_label *const *)right;
    int order = hex_order_by_row(a->hex, b->hex);
    return order ? order : order_of(a - b, 0);
}

/* The list ends with NULL. The caller frees it. */
static const struct map_label **sort_labels(const struct map *map)
{
    size_t count = map->labels.count;
    const struct map_label **labels = calloc(count + 1, sizeof(const struct map_label *));
    if (!labels)
        return NULL;
    for (size_t i = 0; i < count; i++)
        labels[i] = &map->labels.items[i];
    array_sort(labels, count, sizeof(const struct map_label *), compare_labels);
    return labels;
}

/* At the start of a file, a label or a code might be read as a byte order mark, or as the opening
 * of a pasted map. The old header keeps it from standing there. */
static bool needs_header(const struct map *map, const struct map_label *first_label)
{
    struct hex corner = {0, 0};
    struct terrain_text code = terrain_format(map_get(map, corner));
    const char *start =
        first_label && hex_equals(first_label->hex, corner) ? first_label->name : code.text;
    return *start == '"' || (unsigned char)*start > '~' ||
           slice_starts_with(slice_of(start), PASTED_KEY);
}

/* With an `output`, the text is drained into it as it grows. False if that fails. */
static bool add_cells(const struct map *map, struct buffer *text, struct output *output)
{
    const struct map_label **sorted = sort_labels(map);
    const struct map_label **labels = sorted;
    text->failed |= !sorted;
    if (sorted && needs_header(map, sorted[0]))
        buffer_add_text(text, OLD_HEADER);
    bool written = true;
    for (size_t cell = 0; sorted && written && cell < map_hex_count(map); cell++) {
        for (; *labels && map_index(map, (*labels)->hex) == cell; labels++)
            buffer_printf(text, "%s ", (*labels)->name);
        buffer_add_text(text, terrain_format(map->codes.items[map->cells[cell]].terrain).text);
        buffer_add_text(text, (cell + 1) % (size_t)map->width ? ", " : "\n");
        if (output && text->size >= OUTPUT_CHUNK_BYTES)
            written = output_drain(output, text);
    }
    free(sorted);
    return written;
}

void map_format(const struct map *map, struct buffer *out)
{
    add_cells(map, out, NULL);
}

bool map_write(const struct map *map, const char *path, const struct reporter *reporter)
{
    struct buffer text = {0};
    struct output *output = output_open(path, reporter);
    bool written = output && add_cells(map, &text, output) && output_drain(output, &text);
    buffer_release(&text);
    return output_close(output, written);
}
