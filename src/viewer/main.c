/* terrac-view, which `terrac view` starts. */
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "os/system.h"
#include "viewer/window.h"

static bool run(const struct invocation *invocation)
{
    int size[2] = {0};
    int centre[2] = {-1, -1};
    const char *text = option_value(invocation, "size");
    if (text && !parse_integers(text, 'x', 2, 400, 8192, size))
        return usage_error(invocation, "--size takes WxH, each from 400 to 8192, not '%s'", text);
    text = option_value(invocation, "hex");
    if (text && !parse_integers(text, ',', 2, 0, LIMIT_MAP_SIDE + 1, centre))
        return usage_error(invocation, "--hex takes a hex as X,Y, not '%s'", text);
    double density = 0;
    text = option_value(invocation, "density");
    if (text && (!slice_to_real(slice_of(text), &density) || density < 1 || density > 4))
        return usage_error(invocation, "--density takes a number from 1 to 4, not '%s'", text);
    const char *path = first_operand(invocation);
    struct window_options options = {
        size[0], size[1], density, {centre[0], centre[1]}, option_given(invocation, "still")};
    struct reloader_setup setup = {invocation->workspace, path, .reporter = invocation->reporter};
    return require_one_base(invocation) && (!path || require_one_map(invocation, path)) &&
           window_run(setup, options);
}

int main(int argc, char **argv)
{
    os_begin_program();
    struct command command = view_command;
    command.run = run;
    return command_run(&command, argv + (argc > 0));
}
