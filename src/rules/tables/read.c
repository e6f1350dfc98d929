#include "rules/tables/format.h"
#include "rules/tables/reader.h"

enum { SNIFFED_BYTES = 4096 };

/* Whatever is wrong in the file, the cure is the same. */
static void add_advice(void *context, const struct diagnostic *diagnostic)
{
    const struct tables_reader *reader = context;
    const struct reporter *outer = reader->builder->reporter;
    enum code code = diagnostic->code;
    if (reader->is_explained || (code != CODE_BAD_TABLES && code != CODE_BAD_XML &&
                                 code != CODE_BAD_VALUE && code != CODE_BAD_VERSION))
        report_forward(outer, diagnostic);
    else
        report(outer, diagnostic->severity, diagnostic->at, CODE_BAD_TABLES,
               "%s; these tables are cut short or were changed, so compile them again",
               diagnostic->message);
}

void tables_refuse(struct tables_reader *reader, const char *cause)
{
    if (!reader->builder->failed)
        report_error(reader->reporter, &reader->at, CODE_BAD_TABLES, "%s", cause);
    builder_fail(reader->builder);
}

static bool has_word(const char *words, const char *word)
{
    size_t size = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if (at[-1] == ' ' && at[size] == ' ')
            return true;
    return false;
}

static bool check_release(const struct tables_reader *reader, const struct xml_element *root)
{
    struct slice name = xml_attribute(root, "release");
    if (reader->version == TABLES_FIRST_VERSION)
        return !name.data || report_error(reader->reporter, &root->at, CODE_BAD_TABLES,
                                          "tables of version 1 name no release");
    return xml_require(root, "release", &name) &&
           (release_parse(name, &reader->rest->release) ||
            report_error(reader->reporter, &root->at, CODE_NEWER_VERSION,
                         "these tables follow Wesnoth %.*s, which this terrac does not know; use a "
                         "newer terrac, or compile them again with this one",
                         SLICE_ARGS(name)));
}

static bool check_version(struct tables_reader *reader, const struct xml_element *element)
{
    bool is_tables = strcmp(element->name, TABLES_ELEMENT) == 0;
    if (is_tables && !xml_require_integer(element, "version", 1, INT32_MAX, &reader->version))
        return false;
    if (is_tables && reader->version <= TABLES_VERSION)
        return check_release(reader, element);
    reader->is_explained = true;
    if (!is_tables)
        return report_error(reader->reporter, &element->at, CODE_BAD_TABLES,
                            "this holds <%s>, not tables; `terrac compile` writes those",
                            element->name);
    return report_error(reader->reporter, &element->at, CODE_NEWER_VERSION,
                        "these tables have version %d, and this terrac reads only up to %d; "
                        "use a newer terrac, or compile them again with this one",
                        (int)reader->version, TABLES_VERSION);
}

static const struct element_kind *find_kind(const struct tables_reader *reader,
                                            const struct xml_element *element)
{
    if (!element->depth)
        return &tables_elements[0];
    if (reader->is_sealed || element->depth >= TABLES_DEPTH)
        return NULL;
    const char *parent = reader->open_kinds[element->depth - 1]->name;
    for (const struct element_kind *kind = tables_elements; kind->name; kind++)
        if (strcmp(kind->name, element->name) == 0)
            return has_word(kind->parents, parent) ? kind : NULL;
    return NULL;
}

static bool check_checksum(struct tables_reader *reader, const struct xml_element *element)
{
    int64_t value;
    if (!xml_require_integer(element, "value", 0, UINT32_MAX, &value))
        return false;
    reader->is_sealed = value == reader->checksum;
    return reader->is_sealed || report_error(reader->reporter, IN_FILE(element->at.file),
                                             CODE_BAD_TABLES, "the checksum does not match");
}

static bool on_open(void *context, const struct xml_element *element)
{
    struct tables_reader *reader = context;
    reader->at = element->at;
    if (!element->depth && !check_version(reader, element))
        return false;
    const struct element_kind *kind = find_kind(reader, element);
    if (!kind)
        return report_error(reader->reporter, &element->at, CODE_BAD_TABLES,
                            "<%s> does not belong here", element->name);
    if (strcmp(kind->name, "checksum") == 0 && !check_checksum(reader, element))
        return false;
    reader->checksum = tables_checksum_open(reader->checksum, kind->name);
    for (size_t i = 0; i < element->attribute_count; i++) {
        const char *name = xml_attribute_name(element, i);
        if (!has_word(kind->attributes, name))
            return report_error(reader->reporter, &element->at, CODE_BAD_TABLES,
                                "<%s> has no attribute '%s'", kind->name, name);
        reader->checksum =
            tables_checksum_attribute(reader->checksum, name, xml_attribute_value(element, i));
    }
    reader->open_kinds[element->depth] = kind;
    reader->element = element;
    if (kind->open)
        kind->open(reader);
    reader->element = NULL;
    return !reader->builder->failed;
}

static bool on_text(void *context, struct slice part, const struct origin *at)
{
    const struct tables_reader *reader = context;
    return !slice_trim(part).size ||
           report_error(reader->reporter, at, CODE_BAD_TABLES, "text does not belong here");
}

static bool on_close(void *context, const char *name, unsigned depth)
{
    (void)name;
    struct tables_reader *reader = context;
    reader->checksum = tables_checksum_close(reader->checksum);
    if (reader->open_kinds[depth]->close)
        reader->open_kinds[depth]->close(reader);
    if (!depth && !reader->is_sealed)
        tables_refuse(reader, "the checksum is missing");
    return !reader->builder->failed;
}

bool tables_read(struct slice text, const char *name, struct builder *builder,
                 struct tables_rest *rest)
{
    if (!slice_starts_with(slice_trim(slice_without_bom(text)), "<") &&
        !memchr(text.size ? text.data : "", '<', text.size < 4 ? text.size : 4))
        return report_error(builder->reporter, IN_FILE(name), CODE_BAD_TABLES,
                            "this file is %s, not tables; `terrac compile` writes those",
                            text.size ? "something else" : "empty");
    struct tables_reader reader = {.builder = builder, .rest = rest};
    struct reporter adviser = {add_advice, &reader};
    struct xml_handlers handlers = {on_open, on_text, on_close, &reader};
    reader.reporter = &adviser;
    builder->at = &reader.at;
    bool succeeded = xml_read_text(text, name, &handlers, &adviser);
    builder->at = NULL;
    rest->note_count = builder->set->notes.count;
    buffer_release(&reader.text);
    names_release(&reader.choices_keys);
    free(reader.choices.items);
    return succeeded;
}

void tables_rest_release(struct tables_rest *rest)
{
    free(rest->roots.items);
    free(rest->times.items);
}

/* Ends the reading at the first element. */
static bool take_release(void *release, const struct xml_element *root)
{
    release_parse(xml_attribute(root, "release"), release);
    return false;
}

enum release tables_release(const char *path)
{
    enum release release = RELEASE_1_16;
    if (os_status(path).kind == OS_FILE)
        xml_read_file(path, NULL, &(struct xml_handlers){take_release, .context = &release}, NULL);
    return release;
}

bool path_is_tables(const char *path)
{
    enum os_kind kind = os_status(path).kind;
    int descriptor;
    if (kind != OS_FILE || os_open(path, OS_AT_ONCE, &descriptor))
        return kind == OS_FOLDER;
    char start[SNIFFED_BYTES];
    size_t size;
    os_read(descriptor, start, sizeof start, &size);
    os_close(descriptor);
    return slice_find((struct slice){start, size}, "<" TABLES_ELEMENT);
}
