/* Keeps errors and warnings for a front end to show, and passes every diagnostic on. */
#ifndef TERRAC_WORKSPACE_LIVE_PROBLEMS_H
#define TERRAC_WORKSPACE_LIVE_PROBLEMS_H

#include "base/report.h"
#include "os/files.h"
#include "os/threads.h"

/* A plain value. A zeroed one is no problem. */
struct problem {
    char text[4096];          /* lines, as a terminal would show them */
    char file[OS_PATH_BYTES]; /* with `line`, the place that the author would edit; may be empty */
    unsigned line;
};

/* The first of each code, a line each. A zeroed one has none. */
struct warnings {
    char text[1024];
};

struct problem_log {
    struct reporter reporter;
    const struct reporter *next;
    os_mutex lock;
    struct problem problem;
    struct warnings warnings;
};

/* The log must stay where it is. It needs no closing. */
void problem_log_open(struct problem_log *log, const struct reporter *next);

static inline void problem_clear(struct problem *problem)
{
    problem->text[0] = problem->file[0] = '\0';
}

#endif
