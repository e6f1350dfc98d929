#ifndef TERRAC_CLI_COMMANDS_H
#define TERRAC_CLI_COMMANDS_H

#include "cli/command.h"

extern const struct command render_command, compile_command, preprocess_command, resolve_command,
    explain_command, contention_command, check_command, diff_command, swatch_command,
    generate_command, view_command, convert_command, image_command, list_command, show_command,
    describe_command, gallery_command, info_command, lsp_command, new_command, cut_command,
    atlas_command;

/* In the order of the help, up to a NULL. */
extern const struct command *const all_commands[];

#endif
