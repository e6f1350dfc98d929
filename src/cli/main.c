#include "base/text/suggest.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/help.h"
#include "os/system.h"

#include <stdio.h>

static const struct command *find_command(const char *name, const struct reporter *reporter)
{
    struct suggestion suggestion = suggestion_for(slice_of(name));
    for (const struct command *const *command = all_commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
        suggestion_offer(&suggestion, slice_of((*command)->name));
    }
    if (name[0] == '-')
        report_error(reporter, NULL, CODE_USAGE, "the command comes before %s", name);
    else
        report_error(reporter, NULL, CODE_USAGE, "there is no command '%s'%s", name,
                     suggestion_hint(&suggestion));
    fputs("Try 'terrac --help'.\n", stderr);
    return NULL;
}

static int dispatch(char **words, const struct reporter *reporter)
{
    if (!words[0]) {
        help_print_overview(all_commands, reporter);
        return EXIT_USAGE;
    }
    if (strcmp(words[0], "--version") == 0) {
        struct buffer text = {0};
        buffer_add_text(&text, "terrac " PACKAGE_VERSION "\n");
        return exit_status_of(console_print_last(&text, reporter));
    }
    bool help = !strcmp(words[0], "--help") || !strcmp(words[0], "-h") || !strcmp(words[0], "help");
    if (help && !words[1])
        return exit_status_of(help_print_overview(all_commands, reporter));
    const struct command *command = find_command(words[help], reporter);
    if (!command)
        return EXIT_USAGE;
    return help ? exit_status_of(help_print_command(command, reporter))
                : command_run(command, words + 1);
}

int main(int argc, char **argv)
{
    os_begin_program();
    struct console console;
    console_open(&console);
    int status = dispatch(argv + (argc > 0), &console.reporter);
    console_close(&console);
    return status;
}
