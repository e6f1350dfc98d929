#include "cli/commands/commands.h"
#include "cli/console.h"
#include "inspect/catalog.h"

static bool run_list(const struct invocation *invocation)
{
    struct suggestion name = suggestion_for(slice_of(first_operand(invocation)));
    const struct catalog_kind *kind = catalog_find_kind(&name);
    if (!kind)
        return usage_error(invocation, "there is no list of '%s'%s", first_operand(invocation),
                           suggestion_hint(&name));
    const char *pattern = invocation->operands.count > 1 ? invocation->operands.items[1] : "";
    struct buffer out = {0};
    catalog_list(&out, kind, pattern, invocation->json);
    return console_print_last(&out, invocation->reporter);
}

const struct command list_command = {
    .name = "list",
    .operands = "KIND [PATTERN]",
    .summary = "list the codes of terrac's messages",
    .details = "KIND is codes. PATTERN is a part of a name, or a whole name with * and ?.",
    .examples = "terrac list codes\n"
                "terrac list codes 'unknown-*' --json",
    .least_operands = 1,
    .most_operands = 2,
    .run = run_list,
};
