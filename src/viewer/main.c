/* terrac-view, which `terrac view` starts. */
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "viewer/window.h"
#include "workspace/open_map.h"

#include <signal.h>
#include <stdio.h>

struct view_options {
    struct window_options window;
    struct hex centre;
};

static int read_options(const struct invocation *invocation, struct view_options *options)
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
    const char *path = first_operand(invocation);
    if (path && !path_is_scenario(path) && option_given(invocation, "scenario"))
        return usage_error(invocation, "--scenario brings its own map, so '%s' is one too many",
                           path);
    return EXIT_DONE;
}

static bool show(const struct invocation *invocation, struct sources *sources,
                 struct view_options options)
{
    const char *path = first_operand(invocation);
    const char *time = option_value(invocation, "time");
    sources->scenario_file = path && path_is_scenario(path) ? path : NULL;
    struct reloader_setup setup = {sources,
                                   sources->scenario_file ? NULL : path,
                                   invocation->threads,
                                   invocation->reporter,
                                   window_wake,
                                   .time = time};
    struct viewer viewer;
    bool is_shown = viewer_open(&viewer, &setup);
    viewer.first_centre = options.centre;
    viewer.choice.is_animated = !option_given(invocation, "still");
    snprintf(viewer.choice.time, sizeof viewer.choice.time, "%s", time ? time : "");
    is_shown = is_shown && window_run(&viewer, options.window, invocation->reporter);
    viewer_close(&viewer);
    return is_shown;
}

static int run(const struct invocation *invocation)
{
    struct view_options options = {0};
    struct sources sources;
    int status = sources_from_options(invocation, &sources);
    if (status == EXIT_DONE)
        status = read_options(invocation, &options);
    if (status == EXIT_DONE) {
        status = exit_status_of(window_system_open(invocation->reporter) &&
                                show(invocation, &sources, options));
        window_system_close();
    }
    sources_release(&sources);
    return status;
}

int main(int argc, char **argv)
{
    /* A limit on file size is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    struct command command = view_command;
    command.run = run;
    return command_run(&command, argv + (argc > 0));
}
