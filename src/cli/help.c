#include "cli/help.h"

#include "cli/console.h"

enum { HELP_COLUMN = 26 };

static void add_options(struct buffer *out, const char *title, const struct option_spec *options)
{
    if (!options)
        return;
    buffer_printf(out, "\n%s:\n", title);
    for (const struct option_spec *option = options; option->name; option++) {
        size_t line_start = out->size;
        if (option->letter)
            buffer_printf(out, "  -%c, --%s", option->letter, option->name);
        else
            buffer_printf(out, "  --%s", option->name);
        if (option->form & OPTION_VALUE_OPTIONAL)
            buffer_printf(out, "[=%s]", option->value);
        else if (option->value)
            buffer_printf(out, " %s", option->value);
        int padding = HELP_COLUMN - (int)(out->size - line_start);
        if (padding < 2)
            buffer_add_char(out, '\n');
        buffer_printf(out, "%*s%s%s\n", padding < 2 ? HELP_COLUMN : padding, "", option->help,
                      (option->form & OPTION_REPEATS) ? "; may repeat" : "");
    }
}

bool help_print_command(const struct command *command, const struct reporter *reporter)
{
    struct buffer out = {0};
    buffer_printf(&out, "terrac %s: %s\n\nUsage: terrac %s [OPTION...] %s\n", command->name,
                  command->summary, command->name, command->operands);
    if (command->details)
        buffer_printf(&out, "\n%s\n", command->details);
    add_options(&out, "Options", command->options);
    add_options(&out, "Options of every command", common_options);
    buffer_add_text(&out, "\nExamples:\n");
    struct slice example;
    for (struct slice rest = slice_of(command->examples); slice_next_item(&rest, '\n', &example);)
        buffer_printf(&out, "  %.*s\n", SLICE_ARGS(example));
    return console_print_last(&out, reporter);
}

bool help_print_overview(const struct command *const *commands, const struct reporter *reporter)
{
    struct buffer out = {0};
    buffer_add_text(&out, "terrac compiles, draws and debugs Wesnoth's terrain graphics rules.\n\n"
                          "Usage: terrac COMMAND [OPTION...] [ARGUMENT...]\n\nCommands:\n");
    for (; *commands; commands++)
        buffer_printf(&out, "  %-12s%s\n", (*commands)->name, (*commands)->summary);
    buffer_add_text(&out, "\nExamples:\n"
                          "  terrac generate -o world.map -o world.png\n"
                          "  terrac render --game my.map -o my.png\n"
                          "  terrac explain --game --addon My_Addon my.map 12,7\n\n"
                          "'terrac COMMAND --help' gives a command's options, and "
                          "'terrac --version' the version.\n");
    return console_print_last(&out, reporter);
}
