#include "base/suggest.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "inspect/listing.h"

static const struct kind {
    const char *name;
    bool (*fill)(struct listing *listing);
} kinds[] = {{"codes", listing_of_codes}};

static bool print_kind(const struct invocation *invocation, const struct kind *kind)
{
    struct listing listing = {0};
    struct buffer out = {.failed = !kind->fill(&listing)};
    if (invocation->operands.count > 1)
        listing_filter(&listing, invocation->operands.items[1]);
    listing_write(&out, &listing, invocation->json);
    free(listing.rows.items);
    return console_print_last(&out, invocation->reporter);
}

static bool run_list(const struct invocation *invocation)
{
    const char *name = first_operand(invocation);
    struct suggestion suggestion = suggestion_for(slice_of(name));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(kinds[i].name, name) == 0)
            return print_kind(invocation, &kinds[i]);
        suggestion_offer(&suggestion, slice_of(kinds[i].name));
    }
    return usage_error(invocation, "there is no list of '%s'%s", name,
                       suggestion_hint(&suggestion));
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
