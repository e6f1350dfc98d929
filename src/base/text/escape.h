/* Users' text stays text, wherever it is written. */
#ifndef TERRAC_BASE_TEXT_ESCAPE_H
#define TERRAC_BASE_TEXT_ESCAPE_H

#include "base/buffer.h"

/* The bytes in the UTF-8 character that starts `text`, or 0 if it is malformed. */
size_t utf8_decode(struct slice text, uint32_t *code_point);
/* Cuts a character off `rest`, which is not empty. A malformed byte is taken for Latin-1. */
uint32_t utf8_take(struct slice *rest);

/* Control characters, no-break spaces and malformed bytes become \xNN. */
void escape_terminal(struct buffer *out, struct slice text);
/* With its quotes, and safe inside an HTML script. Malformed bytes are taken for Latin-1. */
void escape_json(struct buffer *out, struct slice text);
/* For HTML text and quoted attributes. Malformed bytes are taken for Latin-1. */
void escape_html(struct buffer *out, struct slice text);

#endif
