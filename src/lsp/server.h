/* A server of the Language Server Protocol, 3.17. */
#ifndef TERRAC_LSP_SERVER_H
#define TERRAC_LSP_SERVER_H

#include "workspace/assist/assistant.h"

struct lsp_channel {
    /* Waits for at least one byte. 0 at the end. */
    size_t (*read)(void *context, void *data, size_t bytes);
    /* Either thread calls it, but only one at a time. */
    void (*write)(void *context, struct slice bytes);
    void *context;
};

/* Serves one editor to the end. False, after a report, unless that asked it to shut down. */
bool lsp_serve(struct lsp_channel channel, struct assistant_setup setup,
               const struct reporter *reporter);

#endif
