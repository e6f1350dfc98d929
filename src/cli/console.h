/* Standard output and standard error, for the programs. */
#ifndef TERRAC_CLI_CONSOLE_H
#define TERRAC_CLI_CONSOLE_H

#include "base/names.h"
#include "base/report.h"
#include "os/system.h"
#include "os/threads.h"

#define CLEAR_LINE "\r\033[K"

/* Prints each diagnostic once, however many threads meet the same fault. */
struct console {
    struct reporter reporter;
    bool quiet; /* about warnings */
    os_mutex lock;
    struct names printed;
    bool has_usage_error;
    bool shows_bar; /* on the last line, which a diagnostic must clear first */
};

void console_open(struct console *console);
void console_close(struct console *console);
/* Hold the lock, or be the only thread. */
void console_hide_bar(struct console *console);

/* Whether a file is a terminal that takes escape codes, and whether the user also wants colour. */
bool console_is_smart(int file);
bool console_has_colour(int file);

/* Writes `text` to standard output, and releases it. */
bool console_print_last(struct buffer *text, const struct reporter *reporter);

#endif
