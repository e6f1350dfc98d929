#include "base/disk/output.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "lsp/server.h"

#include <stdio.h>

static size_t read_input(void *output, void *data, size_t bytes)
{
    (void)output;
    size_t got;
    return os_read(OS_STANDARD_INPUT, data, bytes, &got) == 0 ? got : 0;
}

static void write_output(void *output, struct slice bytes)
{
    output_write(output, bytes.data, bytes.size);
}

static bool run_lsp(const struct invocation *invocation)
{
    const struct sources *sources = &invocation->workspace->sources;
    bool wants_bundle = option_given(invocation, "bundle");
    if (!require_one_base(invocation))
        return false;
    if (wants_bundle && sources->base != BASE_BUNDLE)
        return usage_error(invocation, "--bundle is a base, and so is another option; give one");
    if (os_is_terminal(OS_STANDARD_INPUT) && !invocation->quiet)
        fputs("terrac lsp is for an editor to start. Ctrl-C ends it.\n", stderr);
    struct output *output = output_open("-", invocation->reporter);
    struct assistant_setup setup = {sources,
                                    .finds_base = sources->base == BASE_BUNDLE && !wants_bundle};
    return output &&
           output_close(output, lsp_serve((struct lsp_channel){read_input, write_output, output},
                                          setup, invocation->reporter));
}

static const struct option_spec lsp_options[] = {
    {"bundle", 0, NULL, "use terrac's own rules, even if a game is installed", OPTION_ONCE},
    {"stdio", 0, NULL, "change nothing; some editors add it", OPTION_ONCE},
    {0},
};

const struct command lsp_command = {
    .name = "lsp",
    .operands = "",
    .summary = "help an editor with terrain WML and maps, as a language server",
    .details = "An editor starts it, and talks to it on standard input and output. It finds the\n"
               "add-on and the game from each file that is open. Options that name sources apply\n"
               "to all of them.",
    .examples = "terrac lsp\n"
                "terrac lsp --game=1.16 -D HARD",
    .stays_open = true,
    .options = lsp_options,
    .run = run_lsp,
};
