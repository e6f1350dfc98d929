#include "base/xml/reader.h"

#include "base/limits.h"
#include "base/xml/errors.h"

#include <inttypes.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

enum { CHUNK_BYTES = 1 << 16 };

/* How libxml2 lays out one attribute. */
enum { ATTRIBUTE_NAME = 0, ATTRIBUTE_START = 3, ATTRIBUTE_END = 4, ATTRIBUTE_FIELDS = 5 };

struct reading {
    const struct xml_handlers *handlers;
    const struct reporter *reporter;
    const char *file;
    xmlParserCtxtPtr parser;
    struct xml_errors errors;
    unsigned depth;
    unsigned lines_skipped;
    bool started, failed, root_closed;
};

static struct origin current_place(const struct reading *reading)
{
    unsigned line = (unsigned)xmlSAX2GetLineNumber(reading->parser);
    return (struct origin){.file = reading->file, .line = line + reading->lines_skipped};
}

static void stop_unless(struct reading *reading, bool succeeded)
{
    if (succeeded)
        return;
    reading->failed = true;
    xmlStopParser(reading->parser);
}

static void on_open(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                    int namespace_count, const xmlChar **namespaces, int attribute_count,
                    int default_count, const xmlChar **attributes)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)default_count;
    struct reading *reading = context;
    struct xml_element element = {(const char *)name,      reading->depth++,
                                  current_place(reading),  reading->reporter,
                                  (size_t)attribute_count, attributes};
    if (reading->failed)
        return;
    if (element.depth >= LIMIT_XML_DEPTH)
        stop_unless(reading,
                    report_error(reading->reporter, &element.at, CODE_LIMIT,
                                 "elements nest deeper than the limit of %d", LIMIT_XML_DEPTH));
    else if (reading->handlers->open)
        stop_unless(reading, reading->handlers->open(reading->handlers->context, &element));
}

static void on_close(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)prefix, (void)uri;
    struct reading *reading = context;
    const struct xml_handlers *handlers = reading->handlers;
    reading->root_closed = --reading->depth == 0;
    if (!reading->failed && handlers->close)
        stop_unless(reading,
                    handlers->close(handlers->context, (const char *)name, reading->depth));
}

static void on_text(void *context, const xmlChar *text, int bytes)
{
    struct reading *reading = context;
    const struct xml_handlers *handlers = reading->handlers;
    if (reading->failed || !handlers->text)
        return;
    struct origin at = current_place(reading);
    struct slice part = {(const char *)text, (size_t)bytes};
    stop_unless(reading, handlers->text(handlers->context, part, &at));
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    struct reading *reading = context;
    struct origin at = current_place(reading);
    stop_unless(reading, report_error(reading->reporter, &at, CODE_BAD_XML,
                                      "a DOCTYPE is not accepted; remove that line"));
}

static void on_error(void *context, const xmlError *error)
{
    struct reading *reading = context;
    if (reading->failed || reading->errors.out_of_memory || error->level < XML_ERR_ERROR)
        return;
    reading->failed = true;
    struct origin at = {.file = reading->file,
                        .line = (unsigned)error->line + reading->lines_skipped};
    struct slice cause = slice_trim(slice_of(error->message));
    slice_split(&(struct slice){cause.data, cause.size}, '\n', &cause);
    if (error->code == XML_ERR_DOCUMENT_END && !reading->root_closed)
        cause = reading->depth ? SLICE("the file ends early") : SLICE("there is no element");
    report_error(reading->reporter, &at, CODE_BAD_XML, "this is not well-formed XML: %.*s",
                 SLICE_ARGS(cause));
}

static bool begin(struct reading *reading)
{
    xmlSAXHandler callbacks = {.initialized = XML_SAX2_MAGIC,
                               .startElementNs = on_open,
                               .endElementNs = on_close,
                               .characters = on_text,
                               .ignorableWhitespace = on_text,
                               .cdataBlock = on_text,
                               .internalSubset = on_doctype};
    xmlInitParser();
    reading->errors = (struct xml_errors){on_error, .context = reading};
    xml_errors_catch(&reading->errors);
    reading->parser = xmlCreatePushParserCtxt(&callbacks, reading, NULL, 0, NULL);
    if (!reading->parser) {
        xml_errors_release(&reading->errors);
        return report_no_memory(reading->reporter);
    }
    /* NOENT gives "&" for "&amp;" in attributes; without a DOCTYPE it can do no more. */
    xmlCtxtUseOptions(reading->parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    return true;
}

static void feed(struct reading *reading, struct slice text)
{
    /* XML forbids blank lines before its declaration, but people leave them. */
    if (!reading->started)
        text = slice_without_bom(text);
    for (; !reading->started && text.size && is_blank(text.data[0]); text = slice_from(text, 1))
        reading->lines_skipped += text.data[0] == '\n';
    reading->started = reading->started || text.size;
    while (text.size && !reading->failed) {
        size_t bytes = text.size < CHUNK_BYTES ? text.size : CHUNK_BYTES;
        xmlParseChunk(reading->parser, text.data, (int)bytes, 0);
        text = slice_from(text, bytes);
    }
}

static bool finish(struct reading *reading)
{
    if (!reading->failed)
        xmlParseChunk(reading->parser, NULL, 0, 1);
    if (!reading->failed && reading->errors.out_of_memory)
        reading->failed = !report_no_memory(reading->reporter);
    if (!reading->failed && (!reading->parser->wellFormed || !reading->root_closed))
        reading->failed = !report_error(reading->reporter, IN_FILE(reading->file), CODE_BAD_XML,
                                        "this is not well-formed XML");
    xmlFreeParserCtxt(reading->parser);
    xml_errors_release(&reading->errors);
    return !reading->failed;
}

bool xml_read_text(struct slice text, const char *name, const struct xml_handlers *handlers,
                   const struct reporter *reporter)
{
    struct reading reading = {.handlers = handlers, .reporter = reporter, .file = name};
    if (!begin(&reading))
        return false;
    feed(&reading, text);
    return finish(&reading);
}

static bool read_descriptor(struct reading *reading, int descriptor)
{
    if (!begin(reading))
        return false;
    char chunk[CHUNK_BYTES];
    for (size_t got = 1; !reading->failed && got;) {
        int error = os_read(descriptor, chunk, sizeof chunk, &got);
        if (got)
            feed(reading, (struct slice){chunk, got});
        else if (error)
            reading->failed = !file_report(reading->file, error, reading->reporter);
    }
    return finish(reading);
}

bool xml_read_file(const char *path, const struct confinement *within,
                   const struct xml_handlers *handlers, const struct reporter *reporter)
{
    struct reading reading = {
        .handlers = handlers, .reporter = reporter, .file = path_for_messages(path)};
    int descriptor;
    struct os_status status;
    int error = within ? file_open(path, within, &descriptor, &status)
                       : file_open_named(path, &descriptor, &status);
    if (error)
        return file_report(path, error, reporter);
    bool succeeded = read_descriptor(&reading, descriptor);
    if (within || strcmp(path, "-") != 0)
        os_close(descriptor);
    return succeeded;
}

const char *xml_attribute_name(const struct xml_element *element, size_t index)
{
    return (const char *)element->attributes[index * ATTRIBUTE_FIELDS + ATTRIBUTE_NAME];
}

struct slice xml_attribute_value(const struct xml_element *element, size_t index)
{
    const unsigned char **fields = element->attributes + index * ATTRIBUTE_FIELDS;
    return slice_between((const char *)fields[ATTRIBUTE_START],
                         (const char *)fields[ATTRIBUTE_END]);
}

struct slice xml_attribute(const struct xml_element *element, const char *name)
{
    for (size_t i = 0; i < element->attribute_count; i++)
        if (strcmp(xml_attribute_name(element, i), name) == 0)
            return xml_attribute_value(element, i);
    return (struct slice){0};
}

bool xml_require(const struct xml_element *element, const char *name, struct slice *value)
{
    *value = xml_attribute(element, name);
    return value->data || report_error(element->reporter, &element->at, CODE_BAD_XML,
                                       "<%s> needs the attribute '%s'", element->name, name);
}

bool xml_optional_integer(const struct xml_element *element, const char *name, int64_t least,
                          int64_t most, int64_t *value)
{
    struct slice text = xml_attribute(element, name);
    return !text.data || slice_to_integer(text, least, most, value) ||
           report_error(element->reporter, &element->at, CODE_BAD_VALUE,
                        "%s of <%s> is '%.*s', but must be a whole number from %" PRId64
                        " to %" PRId64,
                        name, element->name, SLICE_ARGS(text), least, most);
}

bool xml_require_integer(const struct xml_element *element, const char *name, int64_t least,
                         int64_t most, int64_t *value)
{
    struct slice text;
    *value = least;
    return xml_require(element, name, &text) &&
           xml_optional_integer(element, name, least, most, value);
}
