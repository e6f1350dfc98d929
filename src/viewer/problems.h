/* Keeps errors for the window to show, and passes every diagnostic on. */
#ifndef TERRAC_VIEWER_PROBLEMS_H
#define TERRAC_VIEWER_PROBLEMS_H

#include "base/report.h"

#include <limits.h>
#include <pthread.h>

/* A plain value. A zeroed one is no problem. */
struct problem {
    char text[4096];     /* lines, as a terminal would show them */
    char file[PATH_MAX]; /* with `line`, what the author would edit; may be empty */
    unsigned line;
};

struct problem_log {
    struct reporter reporter;
    const struct reporter *next;
    pthread_mutex_t lock;
    struct problem problem;
};

/* The log must stay where it is. It needs no closing. */
void problem_log_open(struct problem_log *log, const struct reporter *next);

static inline void problem_clear(struct problem *problem)
{
    problem->text[0] = problem->file[0] = '\0';
}

#endif
