/* A pipe by which a thread, or a signal's handler, wakes another thread. */
#ifndef TERRAC_OS_POSIX_DOORBELL_H
#define TERRAC_OS_POSIX_DOORBELL_H

#include <stdbool.h>

struct doorbell {
    int heard, rung; /* the pipe's ends */
};

/* Gives 0 or errno's value. */
int doorbell_open(struct doorbell *doorbell);
void doorbell_close(struct doorbell doorbell);
void doorbell_ring(struct doorbell doorbell);
/* Whether it has rung since the last wait, or rings within that time. -1 is for ever. */
bool doorbell_wait(struct doorbell doorbell, int timeout_ms);

#endif
