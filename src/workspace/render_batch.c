/* Small maps go side by side, one to a thread, since reading and matching a map use one core. The
 * largest start first, so that the threads end together. A map that needs much memory, or would
 * leave the other threads waiting, goes alone and has them all. */
#include "workspace/render_batch.h"

#include "base/disk/folders.h"
#include "base/workers.h"
#include "render/export/names.h"

/* Some 200 by 200 hexes. */
enum { LARGE_MAP_BYTES = 256 * 1024, USUAL_MAP_BYTES = 8 * 1024 };

struct queued_job {
    struct render_job *job;
    int64_t bytes;
};

struct queue {
    struct render_run *run;
    struct queued_job *items;
    size_t count;
};

/* The size of a map's file tells roughly how much work the map is. */
static int64_t estimate_bytes(const struct render_job *job)
{
    struct os_status status =
        path_is_scenario(job->map) ? (struct os_status){0} : os_status(job->map);
    return status.kind == OS_FILE ? (int64_t)status.bytes + 1 : USUAL_MAP_BYTES;
}

static int compare_largest_first(const void *first, const void *second)
{
    const struct queued_job *a = first;
    const struct queued_job *b = second;
    return a->bytes != b->bytes ? order_of(b->bytes, a->bytes) : order_of(a->job - b->job, 0);
}

static bool run_queued(void *context, size_t number, unsigned worker)
{
    (void)worker;
    const struct queue *queue = context;
    render_job_run(queue->items[number].job, queue->run, 1);
    return true;
}

static void run_queue(struct queue *queue)
{
    int64_t bytes_left = 0;
    for (size_t i = 0; i < queue->count; i++)
        bytes_left += queue->items[i].bytes;
    for (size_t i = 0; i < queue->count; i++)
        queue->items[i].job->share = (double)queue->items[i].bytes / (double)bytes_left;
    array_sort(queue->items, queue->count, sizeof *queue->items, compare_largest_first);

    unsigned threads = queue->run->request.encoding.threads;
    size_t small_count = 0;
    for (size_t i = 0; i < queue->count; i++) {
        struct queued_job queued = queue->items[i];
        if (path_is_scenario(queued.job->map) || queued.bytes > LARGE_MAP_BYTES ||
            queued.bytes * threads > bytes_left) {
            render_job_run(queued.job, queue->run, threads);
            bytes_left -= queued.bytes;
        } else {
            queue->items[small_count++] = queued;
        }
    }
    workers_run(threads, small_count, run_queued, queue);
}

/* Several maps need the rules before threads start. A single map loads them once it is read. */
static bool open_shared_rules(const struct render_job *jobs, size_t count, struct render_run *run)
{
    run->workspace->draws_one_map = count == 1;
    for (size_t i = 0; count > 1 && i < count; i++)
        if (!path_is_scenario(jobs[i].map))
            return workspace_rules(run->workspace, run->reporter) != NULL;
    return true;
}

static bool run_jobs(struct render_job *jobs, size_t count, struct render_run *run)
{
    const struct reporter *reporter = run->reporter;
    if (!open_shared_rules(jobs, count, run))
        return false;
    if (run->request.names_by_map && !folder_create(run->request.destination, reporter))
        return false;
    struct queue queue = {run, calloc(count, sizeof *queue.items), count};
    if (!queue.items)
        return report_no_memory(reporter);
    for (size_t i = 0; i < count; i++)
        queue.items[i] = (struct queued_job){&jobs[i], estimate_bytes(&jobs[i])};
    run_queue(&queue);
    free(queue.items);
    return true;
}

static const char *output_in_folder(const struct render_request *request, const char *name,
                                    struct arena *arena)
{
    const char *ending =
        request->product == PRODUCT_PYRAMID ? NULL : format_ending(request->encoding.format);
    return path_in_folder(arena, request->destination, name, ending);
}

/* NULL when memory runs out. */
static struct render_job *plan_jobs(const struct render_run *run, const char *const *maps,
                                    size_t count, struct arena *arena)
{
    const char *scenario = run->workspace->sources.scenario_id;
    const struct picture_name *names = names_for_maps(scenario ? &scenario : maps, count, arena);
    struct render_job *jobs = names ? arena_calloc(arena, count, sizeof *jobs) : NULL;
    for (size_t i = 0; jobs && i < count; i++) {
        struct render_job *job = &jobs[i];
        job->map = maps[i];
        job->name = names[i].text;
        job->output = run->request.names_by_map ? output_in_folder(&run->request, job->name, arena)
                                                : run->request.destination;
        if (!job->output)
            return NULL;
        if (names[i].is_changed)
            report_warning(run->reporter, IN_FILE(job->map), CODE_SAME_NAME,
                           "another map has the same name, so this one goes to %s", job->output);
    }
    return jobs;
}

struct render_job *render_batch_run(struct render_run *run, const char *const *maps, size_t count,
                                    struct arena *arena)
{
    struct render_job *jobs = NULL;
    bool has_run =
        (run->request.product != PRODUCT_PYRAMID || leaflet_read(&run->leaflet, run->reporter)) &&
        ((jobs = plan_jobs(run, maps, count, arena)) || report_no_memory(run->reporter)) &&
        run_jobs(jobs, count, run);
    leaflet_release(&run->leaflet);
    return has_run ? jobs : NULL;
}
