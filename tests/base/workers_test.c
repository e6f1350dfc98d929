#include "base/array.h"
#include "base/limits.h"
#include "base/workers.h"
#include "support/support.h"

#include <stdatomic.h>

enum { JOBS = 1000 };

struct tally {
    size_t failing_job;
    atomic_uint runs[JOBS];
    unsigned worker_of[JOBS];
};

static bool count_job(void *context, size_t job, unsigned worker)
{
    struct tally *tally = context;
    tally->runs[job]++;
    tally->worker_of[job] = worker;
    return job != tally->failing_job;
}

static const unsigned thread_counts[] = {1, 2, 7, LIMIT_THREADS + 10};

START_TEST(each_job_runs_once)
{
    unsigned threads = thread_counts[_i];
    struct tally tally = {.failing_job = JOBS};
    ck_assert(workers_run(threads, 0, count_job, &tally));
    ck_assert(workers_run(threads, JOBS, count_job, &tally));
    for (size_t job = 0; job < JOBS; job++) {
        ck_assert_uint_eq(tally.runs[job], 1);
        ck_assert(tally.worker_of[job] < threads && tally.worker_of[job] < LIMIT_THREADS);
    }
}
END_TEST

START_TEST(a_failure_ends_the_run_after_the_earlier_jobs)
{
    unsigned threads = thread_counts[_i];
    struct tally tally = {.failing_job = 100};
    ck_assert(!workers_run(threads, JOBS, count_job, &tally));
    for (size_t job = 0; job <= 100; job++)
        ck_assert_uint_eq(tally.runs[job], 1);
    ck_assert(threads > 1 || tally.runs[101] == 0);
}
END_TEST

/* Neither job can end before the other has started. */
static bool meet(void *context, size_t job, unsigned worker)
{
    (void)job;
    atomic_uint *present = context;
    *present |= 1U << worker;
    while (*present != 3)
        continue;
    return true;
}

START_TEST(jobs_run_at_once_under_different_workers)
{
    atomic_uint present = 0;
    ck_assert(workers_run(2, 2, meet, &present));
}
END_TEST

START_TEST(some_workers_are_available)
{
    ck_assert(workers_available() >= 1 && workers_available() <= LIMIT_THREADS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_job_runs_once, 0, COUNT_OF(thread_counts));
    tcase_add_loop_test(tests, a_failure_ends_the_run_after_the_earlier_jobs, 0,
                        COUNT_OF(thread_counts));
    tcase_add_test(tests, jobs_run_at_once_under_different_workers);
    tcase_add_test(tests, some_workers_are_available);
}
