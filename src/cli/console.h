/* Standard output and standard error, for the programs. */
#ifndef TERRAC_CLI_CONSOLE_H
#define TERRAC_CLI_CONSOLE_H

#include "base/names.h"
#include "base/report.h"

#include <pthread.h>

/* Prints each diagnostic once, however many threads meet the same fault. */
struct console {
    struct reporter reporter;
    bool quiet; /* about warnings */
    pthread_mutex_t lock;
    struct names printed;
};

void console_open(struct console *console);
void console_close(struct console *console);

/* Whether a descriptor is a terminal on which the user wants colour. */
bool console_has_colour(int descriptor);

/* Writes `text` to standard output and empties it. */
bool console_print(struct buffer *text, const struct reporter *reporter);
/* The same, and releases `text`. */
bool console_print_last(struct buffer *text, const struct reporter *reporter);

#endif
