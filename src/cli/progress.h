/* A progress bar on standard error, where that is a terminal. Any number of threads may use it. */
#ifndef TERRAC_CLI_PROGRESS_H
#define TERRAC_CLI_PROGRESS_H

#include "cli/console.h"

struct progress {
    struct console *console; /* whose lock guards the rest; NULL if no bar is wanted */
    size_t map_count, maps_done;
    double share_done;
    uint64_t due_ms;
};

/* Call console_hide_bar at the end. */
struct progress progress_begin(struct console *console, size_t map_count);
/* `share` is the fraction of the whole run that has just been done. */
void progress_advance(struct progress *progress, double share, size_t maps);

#endif
