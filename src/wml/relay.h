/* Carries the stream to the parser, which may work on one part, on a thread of its own, while the
 * preprocessor makes the next. */
#ifndef TERRAC_WML_RELAY_H
#define TERRAC_WML_RELAY_H

#include "os/threads.h"
#include "wml/parser.h"

struct relay {
    struct parser *parser;
    bool may_use_thread, has_thread;
    os_thread thread;
    os_mutex lock;
    os_condition changed;
    bool is_busy, is_closing; /* under the lock */
    /* Only the parser may touch these while it is busy. */
    struct buffer part, unparsed;
    size_t feed_at_bytes;
    bool failed;
};

/* Takes over `parser`. */
void relay_open(struct relay *relay, struct parser *parser, bool may_use_thread);
/* Empties `stream`. False if the parser has failed, on this part or an earlier one. */
bool relay_pass(struct relay *relay, struct buffer *stream);
/* Waits until the parser is idle, so that the caller may use the frames. False if it has failed. */
bool relay_wait(struct relay *relay);
/* Parses the rest, unless `stream` is NULL, and gives the root. */
const struct wml_tag *relay_close(struct relay *relay, const struct buffer *stream);

#endif
