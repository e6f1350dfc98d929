#include "inspect/resolve.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"

static bool run_resolve(const struct invocation *invocation)
{
    const char *out = option_value(invocation, "output");
    struct edition *edition =
        edition_from_operand(invocation, first_operand(invocation), (struct look){0});
    bool is_done = edition && resolve_write(&edition->scene, invocation->json, out ? out : "-",
                                            invocation->reporter);
    edition_drop(edition);
    return is_done;
}

static const struct option_spec resolve_options[] = {
    {"output", 'o', "FILE", "write there, not to standard output", OPTION_OUTPUT},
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
