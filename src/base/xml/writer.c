#include "base/xml/writer.h"

#include "base/text/escape.h"
#include "base/xml/errors.h"

#include <inttypes.h>
#include <libxml/xmlwriter.h>
#include <stdio.h>
#include <stdlib.h>

struct xml_writer {
    xmlTextWriterPtr stream;
    struct output *output;
    struct buffer pending;
    struct buffer clean;
    struct xml_errors errors;
};

/* Never fails: the output remembers and reports its own failure, and libxml2 would print it. */
static int on_write(void *context, const char *data, int bytes)
{
    struct xml_writer *writer = context;
    buffer_append(&writer->pending, data, (size_t)bytes);
    if (writer->pending.size >= OUTPUT_CHUNK_BYTES)
        output_drain(writer->output, &writer->pending);
    return bytes;
}

static void note_result(struct xml_writer *writer, int result)
{
    writer->errors.out_of_memory = writer->errors.out_of_memory || result < 0;
}

struct xml_writer *xml_writer_new(struct output *output, const struct reporter *reporter)
{
    struct xml_writer *writer = calloc(1, sizeof *writer);
    if (writer) {
        writer->output = output;
        xml_errors_catch(&writer->errors);
        xmlOutputBufferPtr sink = xmlOutputBufferCreateIO(on_write, NULL, writer, NULL);
        writer->stream = sink ? xmlNewTextWriter(sink) : NULL;
        if (writer->stream) {
            note_result(writer, xmlTextWriterSetIndent(writer->stream, 1));
            note_result(writer, xmlTextWriterStartDocument(writer->stream, NULL, "UTF-8", NULL));
            return writer;
        }
        if (sink)
            xmlOutputBufferClose(sink);
        xml_errors_release(&writer->errors);
        free(writer);
    }
    report_no_memory(reporter);
    return NULL;
}

bool xml_writer_finish(struct xml_writer *writer)
{
    if (!writer)
        return false;
    note_result(writer, xmlTextWriterEndDocument(writer->stream));
    xmlFreeTextWriter(writer->stream);
    xml_errors_release(&writer->errors);
    writer->pending.failed |= writer->errors.out_of_memory || writer->clean.failed;
    bool written = output_drain(writer->output, &writer->pending);
    buffer_release(&writer->pending);
    buffer_release(&writer->clean);
    free(writer);
    return written;
}

static const xmlChar *clean_text(struct xml_writer *writer, const char *text)
{
    writer->clean.size = 0;
    for (struct slice rest = slice_of(text); rest.size;) {
        uint32_t c;
        size_t size = utf8_decode(rest, &c);
        bool control = c < 0x20 && c != '\t' && c != '\n' && c != '\r';
        if (!size || control || c == 0xFFFE || c == 0xFFFF)
            buffer_add_text(&writer->clean, "\xEF\xBF\xBD");
        else
            buffer_append(&writer->clean, rest.data, size);
        rest = slice_from(rest, size ? size : 1);
    }
    return (const xmlChar *)buffer_text(&writer->clean);
}

void xml_open(struct xml_writer *writer, const char *name)
{
    note_result(writer, xmlTextWriterStartElement(writer->stream, (const xmlChar *)name));
}

void xml_close(struct xml_writer *writer)
{
    note_result(writer, xmlTextWriterEndElement(writer->stream));
}

void xml_set(struct xml_writer *writer, const char *name, const char *value)
{
    note_result(writer, xmlTextWriterWriteAttribute(writer->stream, (const xmlChar *)name,
                                                    clean_text(writer, value)));
}

void xml_set_integer(struct xml_writer *writer, const char *name, int64_t value)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    xml_set(writer, name, digits);
}

void xml_text(struct xml_writer *writer, const char *text)
{
    note_result(writer, xmlTextWriterWriteString(writer->stream, clean_text(writer, text)));
}

void xml_comment(struct xml_writer *writer, const char *text)
{
    note_result(writer, xmlTextWriterWriteComment(writer->stream, (const xmlChar *)text));
}
