#include "base/workers.h"

#include "base/limits.h"

#include <pthread.h>
#include <sched.h>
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
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return count < LIMIT_THREADS ? (unsigned)count : LIMIT_THREADS;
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
    pthread_t others[LIMIT_THREADS];
    unsigned started = 0;
    /* A thread that cannot start only costs time. */
    while (started + 1 < threads && started + 1 < count && started + 1 < LIMIT_THREADS &&
           pthread_create(&others[started], NULL, take_jobs, &work) == 0)
        started++;
    take_jobs(&work);
    for (unsigned i = 0; i < started; i++)
        pthread_join(others[i], NULL);
    return !atomic_load(&work.failed);
}
