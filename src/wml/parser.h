/* Builds the tree from the preprocessor's stream, a part at a time, so that the expanded text
 * never has to be whole in memory. */
#ifndef TERRAC_WML_PARSER_H
#define TERRAC_WML_PARSER_H

#include "wml/stream.h"
#include "wml/tree.h"

struct parser;

/* The parser and the tree live in the arena of `frames`. `kept_tags`, up to a NULL, names the
 * top-level tags to keep; others are checked and dropped. A NULL list keeps all. Gives NULL when
 * memory runs out. */
struct parser *parser_new(struct frames *frames, const char *const *kept_tags,
                          const struct reporter *reporter);
void parser_release(struct parser *parser);

/* Takes the complete statements off the front of `stream`. */
bool parser_feed(struct parser *parser, struct buffer *stream);
/* Takes all that is left, and gives the root. */
const struct wml_tag *parser_finish(struct parser *parser, struct buffer *stream);

#endif
