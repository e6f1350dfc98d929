/* The protocol's frames: a header with the length, an empty line, and the JSON. */
#ifndef TERRAC_LSP_WIRE_H
#define TERRAC_LSP_WIRE_H

#include "lsp/server.h"
#include "os/threads.h"

#include <stdatomic.h>

enum { LIMIT_MESSAGE_BYTES = 128 * MEBIBYTE };

/* Set the first two, and zero the rest. */
struct wire {
    struct lsp_channel channel;
    os_mutex write_lock;
    struct buffer input;
    size_t taken;             /* of `input` */
    atomic_bool lacks_memory; /* so a message was lost, for which the editor may be waiting */
};

enum arrival { ARRIVED, ARRIVED_TOO_LARGE, ARRIVED_WITHOUT_LENGTH, INPUT_ENDED };

/* `body` holds until the next call. After a bad frame, it reads on to the next header. */
enum arrival wire_receive(struct wire *wire, struct slice *body);
/* Any thread may call it. It releases `body`. */
void wire_send(struct wire *wire, struct buffer *body);
void wire_release(struct wire *wire);

#endif
