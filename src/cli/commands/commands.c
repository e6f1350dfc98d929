#include "cli/commands/commands.h"

const struct command *const all_commands[] = {
    &render_command,     &gallery_command,
    &info_command,       &generate_command,
    &new_command,        &cut_command,
    &view_command,       &explain_command,
    &contention_command, &check_command,
    &diff_command,       &swatch_command,
    &resolve_command,    &preprocess_command,
    &compile_command,    &convert_command,
    &image_command,      &list_command,
    &show_command,       &lsp_command,
    &describe_command,   NULL,
};
