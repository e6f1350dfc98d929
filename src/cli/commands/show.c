#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/sources.h"
#include "workspace/lookup.h"

static bool run_show(const struct invocation *invocation)
{
    struct buffer out = {0};
    return require_one_base(invocation) &&
           lookup_show(&out, &invocation->workspace->sources, first_operand(invocation),
                       invocation->json, invocation->reporter) &&
           console_print_last(&out, invocation->reporter);
}

const struct command show_command = {
    .name = "show",
    .operands = "NAME",
    .summary = "say all that is known of a macro, a terrain, a call or a message",
    .details = "NAME is a macro, a terrain code, or the code in brackets at the end of a message.\n"
               "FILE.cfg:LINE gives every image that the call on that line looks for, and which\n"
               "of them exist.",
    .examples = "terrac show NEW:TRANSITION\n"
                "terrac show --game Gg^Fp\n"
                "terrac show --game My_Addon/terrain.cfg:12\n"
                "terrac show dead-rule",
    .least_operands = 1,
    .most_operands = 1,
    .takes_words = true,
    .run = run_show,
};
