/* Names the outputs of the maps of one run, and shares the cores among them. */
#ifndef TERRAC_WORKSPACE_RENDER_BATCH_H
#define TERRAC_WORKSPACE_RENDER_BATCH_H

#include "workspace/render_job.h"

/* Gives a job for each map, in `arena`, with its own result. NULL only if none could start. If the
 * workspace names a scenario, there is one map, which may be NULL. */
struct render_job *render_batch_run(struct render_run *run, const char *const *maps, size_t count,
                                    struct arena *arena);

#endif
