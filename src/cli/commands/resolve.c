#include "inspect/resolve.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"

static int run_resolve(const struct invocation *invocation)
{
    const char *out = option_value(invocation, "output");
    struct staged_map stage;
    int status = stage_open(&stage, invocation, first_operand(invocation), NULL);
    if (status == EXIT_DONE)
        status = exit_status_of(
            resolve_write(&stage.scene, invocation->json, out ? out : "-", invocation->reporter));
    stage_close(&stage);
    return status;
}

static const struct option_spec resolve_options[] = {
    {"output", 'o', "FILE", "write there, not to standard output", OPTION_ONCE},
    {0},
};

const struct command resolve_command = {
    .name = "resolve",
    .operands = "MAP",
    .summary = "list each hex's images, in drawing order, and its flags",
    .details = "Coordinates are the game's: the border is column 0 and row 0, and is counted in\n"
               "the width and the height.",
    .examples = "terrac resolve my.map\n"
                "terrac resolve --game --json my.map",
    .most_operands = 1,
    .options = resolve_options,
    .run = run_resolve,
};
