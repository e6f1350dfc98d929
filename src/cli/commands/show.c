#include "base/suggest.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "inspect/listing.h"

static bool print_named(const struct invocation *invocation, const struct listing *listing)
{
    const char *name = first_operand(invocation);
    struct suggestion suggestion = suggestion_for(slice_of(name));
    for (size_t row = 0; row < listing->rows.count; row++) {
        const char *known = listing->rows.items[row].cells[0];
        if (strcmp(known, name) == 0) {
            struct buffer out = {0};
            listing_write_row(&out, listing, row, invocation->json);
            return console_print_last(&out, invocation->reporter);
        }
        suggestion_offer(&suggestion, slice_of(known));
    }
    return report_error(invocation->reporter, NULL, CODE_UNKNOWN_NAME,
                        "no message has the code '%s'%s", name, suggestion_hint(&suggestion));
}

static bool run_show(const struct invocation *invocation)
{
    struct listing listing = {0};
    bool is_shown = listing_of_codes(&listing) ? print_named(invocation, &listing)
                                               : report_no_memory(invocation->reporter);
    free(listing.rows.items);
    return is_shown;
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
