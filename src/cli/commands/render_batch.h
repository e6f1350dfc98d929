/* Shares the cores among the maps of one run. */
#ifndef TERRAC_CLI_COMMANDS_RENDER_BATCH_H
#define TERRAC_CLI_COMMANDS_RENDER_BATCH_H

#include "cli/commands/render_job.h"

/* Each job keeps its own result. False only if none could start. */
bool render_batch_run(struct render_job *jobs, size_t count, struct render_run *run);

#endif
