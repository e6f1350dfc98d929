#include "cli/commands/commands.h"
#include "cli/console.h"
#include "inspect/catalog.h"

static bool run_show(const struct invocation *invocation)
{
    struct buffer out = {0};
    return catalog_show(&out, first_operand(invocation), invocation->json, invocation->reporter) &&
           console_print_last(&out, invocation->reporter);
}

const struct command show_command = {
    .name = "show",
    .operands = "CODE",
    .summary = "say what a message's code means, and how to fix it",
    .details = "CODE is the word in brackets at the end of a message.",
    .examples = "terrac show dead-rule",
    .least_operands = 1,
    .most_operands = 1,
    .run = run_show,
};
