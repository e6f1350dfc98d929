/* terrac-view, which `terrac view` starts. */
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "os/system.h"
#include "viewer/window.h"

struct view_options {
    struct window_options window;
    struct hex centre;
};

static bool read_options(const struct invocation *invocation, struct view_options *options)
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
    *options = (struct view_options){{size[0], size[1], density}, {centre[0], centre[1]}};
    return !first_operand(invocation) || require_one_map(invocation, first_operand(invocation));
}

static bool show(const struct invocation *invocation, struct view_options options)
{
    struct reloader_setup setup = {invocation->workspace, first_operand(invocation),
                                   invocation->reporter, .wake = window_wake};
    struct viewer viewer;
    bool is_shown = viewer_open(&viewer, &setup);
    viewer.first_centre = options.centre;
    viewer.choice.is_animated = !option_given(invocation, "still");
    is_shown = is_shown && window_run(&viewer, options.window, invocation->reporter);
    viewer_close(&viewer);
    return is_shown;
}

static bool run(const struct invocation *invocation)
{
    struct view_options options = {0};
    if (!require_one_base(invocation) || !read_options(invocation, &options))
        return false;
    bool is_shown = window_system_open(invocation->reporter) && show(invocation, options);
    window_system_close();
    return is_shown;
}

int main(int argc, char **argv)
{
    os_begin_program();
    struct command command = view_command;
    command.run = run;
    return command_run(&command, argv + (argc > 0));
}
