/* Paths on the command line, as this system's users type them: on Windows, with backslashes, and
 * with wildcards that no shell has expanded. */
#ifndef TERRAC_CLI_PATHS_H
#define TERRAC_CLI_PATHS_H

#include "cli/command.h"

/* These add to the invocation's lists. */
bool invocation_add_operand(struct invocation *invocation, const char *word);
bool invocation_add_option(struct invocation *invocation, struct given_option given);

#endif
