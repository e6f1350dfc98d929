/* Writes indented XML to an output, with libxml2. A failure is remembered, and shows at the end. */
#ifndef TERRAC_BASE_XML_WRITER_H
#define TERRAC_BASE_XML_WRITER_H

#include "base/disk/output.h"

struct xml_writer;

/* Writes the declaration. `output` stays the caller's to close. */
struct xml_writer *xml_writer_new(struct output *output, const struct reporter *reporter);
/* Closes open elements and frees `writer`, which may be NULL. True if all was written. */
bool xml_writer_finish(struct xml_writer *writer);

void xml_open(struct xml_writer *writer, const char *name);
void xml_close(struct xml_writer *writer);
/* Bytes that XML cannot hold (malformed UTF-8, control characters) become U+FFFD. */
void xml_set(struct xml_writer *writer, const char *name, const char *value);
void xml_set_integer(struct xml_writer *writer, const char *name, int64_t value);
void xml_text(struct xml_writer *writer, const char *text);
/* For our own text, which has no "--". */
void xml_comment(struct xml_writer *writer, const char *text);

#endif
