/* A progress bar on standard error, where that is a terminal. Any number of threads may use it. */
#ifndef TERRAC_CLI_PROGRESS_H
#define TERRAC_CLI_PROGRESS_H

#include "cli/command.h"
#include "os/threads.h"

struct progress {
    struct reporter reporter;      /* takes the bar away, then passes a diagnostic on */
    const struct reporter *behind; /* which gets the diagnostics */
    bool is_wanted;
    size_t map_count;

    os_mutex lock; /* for all below */
    double share_done;
    size_t maps_done;
    uint64_t due_ms;
    bool is_shown;
};

/* `progress` must stay where it is. */
void progress_open(struct progress *progress, const struct invocation *invocation,
                   size_t map_count);
/* `share` is the fraction of the whole run that has just been done. */
void progress_advance(struct progress *progress, double share, size_t maps);
void progress_close(struct progress *progress);

#endif
