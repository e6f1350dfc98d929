/* Spreads numbered jobs over threads. */
#ifndef TERRAC_BASE_WORKERS_H
#define TERRAC_BASE_WORKERS_H

#include <stdbool.h>
#include <stddef.h>

/* `worker` is below the thread count, and names that thread's scratch space. */
typedef bool worker_job(void *context, size_t job, unsigned worker);

/* The cores that this process may use. */
unsigned workers_available(void);

/* Starts jobs 0 to `count` - 1 in order, on up to `threads` threads, the caller's among them. After
 * a job returns false no more are started, and the result is false. */
bool workers_run(unsigned threads, size_t count, worker_job *job, void *context);

#endif
