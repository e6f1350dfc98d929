/* One map of a run of `render`, from its file to its picture, animation or pyramid. */
#ifndef TERRAC_CLI_COMMANDS_RENDER_JOB_H
#define TERRAC_CLI_COMMANDS_RENDER_JOB_H

#include "cli/commands/render_request.h"
#include "cli/progress.h"
#include "render/export/film.h"
#include "render/export/pyramid_page.h"

/* What the jobs of a run share. */
struct render_run {
    const struct invocation *invocation;
    struct render_request request;
    struct progress progress;
    struct leaflet leaflet;
};

struct render_job {
    const char *map;  /* NULL for --scenario */
    const char *name; /* of the map, for a title */
    const char *output;
    double share; /* its fraction of the run's work */

    bool is_written;
    int width, height;
    struct film_facts film;
};

/* Sets the job's results, and reports a failure. */
void render_job_run(struct render_job *job, struct render_run *run, unsigned threads);

#endif
