/* One map of a run of `render`, from its file to its picture, animation or pyramid. */
#ifndef TERRAC_WORKSPACE_RENDER_JOB_H
#define TERRAC_WORKSPACE_RENDER_JOB_H

#include "render/export/film.h"
#include "render/export/pyramid_page.h"
#include "workspace/workspace.h"

enum render_product { PRODUCT_PICTURE, PRODUCT_ANIMATION, PRODUCT_PYRAMID };

/* What to make of each map. */
struct render_request {
    enum render_product product;
    const char *destination;
    bool names_by_map; /* the destination is a folder, in which each map gets a name */
    struct encoding encoding;
    const char *size_remedy; /* as for picture_check_size */
    struct framing_request framing;
    struct look look;
    uint32_t duration_ms, shortest_frame_ms;
};

/* What the jobs of a run share. */
struct render_run {
    struct workspace *workspace;
    const struct reporter *reporter;
    /* Threads call it at once, with the fraction of the run and the maps that are newly done. */
    void (*advance)(void *context, double share, size_t maps);
    void *context;
    struct render_request request;
    struct leaflet leaflet; /* render_batch_run fills it */
};

struct render_job {
    const char *map;  /* NULL for the workspace's scenario */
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
