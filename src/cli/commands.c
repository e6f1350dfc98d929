#include "cli/commands.h"

/* Weak, so that the program links with any subset of the commands. */
#pragma weak render_command
#pragma weak compile_command
#pragma weak preprocess_command
#pragma weak resolve_command
#pragma weak explain_command
#pragma weak contention_command
#pragma weak check_command
#pragma weak diff_command
#pragma weak swatch_command
#pragma weak generate_command
#pragma weak view_command
#pragma weak convert_command
#pragma weak image_command

const struct command *const all_commands[] = {
    &render_command,  &generate_command, &view_command,   &explain_command,  &contention_command,
    &check_command,   &diff_command,     &swatch_command, &resolve_command,  &preprocess_command,
    &compile_command, &convert_command,  &image_command,  &describe_command, NULL,
};
