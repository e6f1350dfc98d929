#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/sources.h"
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
    return require_one_base(invocation) &&
           catalog_list(&out, kind, &invocation->workspace->sources, pattern, invocation->json,
                        invocation->reporter) &&
           console_print_last(&out, invocation->reporter);
}

const struct command list_command = {
    .name = "list",
    .operands = "KIND [PATTERN]",
    .summary = "list games, add-ons, scenarios, terrains, macros and the like",
    .details =
        "KIND is games, addons, campaigns, scenarios, terrains, macros, times or codes. PATTERN\n"
        "is a part of a name, or a whole name with * and ?. With --addon, only its own\n"
        "campaigns and scenarios are listed.",
    .examples = "terrac list games\n"
                "terrac list scenarios --game --campaign Two_Brothers\n"
                "terrac list terrains --game forest\n"
                "terrac list macros 'NEW:*'\n"
                "terrac list codes 'unknown-*' --json",
    .least_operands = 1,
    .most_operands = 2,
    .takes_words = true,
    .run = run_list,
    .add_first_words = catalog_add_kind_names,
};
