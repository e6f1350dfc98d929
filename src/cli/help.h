#ifndef TERRAC_CLI_HELP_H
#define TERRAC_CLI_HELP_H

#include "cli/command.h"

bool help_print_command(const struct command *command, const struct reporter *reporter);
/* `commands` ends with NULL. */
bool help_print_overview(const struct command *const *commands, const struct reporter *reporter);

#endif
