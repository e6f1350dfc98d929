#include "base/workers.h"

#include "base/limits.h"
#include "os/system.h"
#include "os/threads.h"

#include <stdatomic.h>

struct work {
    worker_job *job;
    void *context;
    size_t count;
    atomic_size_t next_job;
    atomic_uint next_worker;
    atomic_bool failed;
};

unsigned workers_available(void)
{
    unsigned count = os_cores();
    return count < LIMIT_THREADS ? count : LIMIT_THREADS;
}

static void *take_jobs(void *shared)
{
    struct work *work = shared;
    unsigned worker = atomic_fetch_add(&work->next_worker, 1);
    while (!atomic_load(&work->failed)) {
        size_t job = atomic_fetch_add(&work->next_job, 1);
        if (job >= work->count)
            break;
        if (!work->job(work->context, job, worker))
            atomic_store(&work->failed, true);
    }
    return NULL;
}

bool workers_run(unsigned threads, size_t count, worker_job *job, void *context)
{
    struct work work = {.job = job, .context = context, .count = count};
    os_thread others[LIMIT_THREADS];
    unsigned started = 0;
    /* A thread that cannot start only costs time. */
    while (started + 1 < threads && started + 1 < count && started + 1 < LIMIT_THREADS &&
           os_thread_start(&others[started], take_jobs, &work) == 0)
        started++;
    take_jobs(&work);
    for (unsigned i = 0; i < started; i++)
        os_thread_join(others[i]);
    return !atomic_load(&work.failed);
}
