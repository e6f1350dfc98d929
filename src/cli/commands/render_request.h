/* What the options of `render` ask for. */
#ifndef TERRAC_CLI_COMMANDS_RENDER_REQUEST_H
#define TERRAC_CLI_COMMANDS_RENDER_REQUEST_H

#include "cli/command.h"
#include "workspace/render_job.h"

/* Prints the cause of a failure. */
bool render_request_read(struct render_request *request, const struct invocation *invocation);

#endif
