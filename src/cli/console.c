#include "cli/console.h"

#include "base/disk/output.h"

#include <stdio.h>

bool console_is_smart(int file)
{
    const char *terminal = getenv("TERM");
    return os_is_terminal(file) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool console_has_colour(int file)
{
    const char *no_colour = getenv("NO_COLOR");
    return console_is_smart(file) && !(no_colour && no_colour[0]);
}

void console_hide_bar(struct console *console)
{
    if (console->shows_bar)
        fputs(CLEAR_LINE, stderr);
    console->shows_bar = false;
}

static void print_diagnostic(void *context, const struct diagnostic *diagnostic)
{
    struct console *console = context;
    if (console->quiet && diagnostic->severity != SEVERITY_ERROR)
        return;
    struct buffer text = {0};
    diagnostic_format(&text, diagnostic, console_has_colour(OS_STANDARD_ERROR));
    os_mutex_lock(&console->lock);
    console_hide_bar(console);
    console->has_usage_error |= diagnostic->code == CODE_USAGE;
    if (text.failed) {
        fprintf(stderr, "terrac: %s: out of memory for this message [%s]\n",
                severity_name(diagnostic->severity), code_name(diagnostic->code));
    } else if (names_find(&console->printed, buffer_slice(&text)) == NO_NAME) {
        names_intern(&console->printed, buffer_slice(&text));
        fputs(buffer_text(&text), stderr);
    }
    os_mutex_unlock(&console->lock);
    buffer_release(&text);
}

void console_open(struct console *console)
{
    *console = (struct console){.reporter = {print_diagnostic, console}, .lock = OS_MUTEX_INIT};
}

void console_close(struct console *console)
{
    names_release(&console->printed);
}

bool console_print_last(struct buffer *text, const struct reporter *reporter)
{
    bool printed = output_save("-", text, reporter);
    buffer_release(text);
    return printed;
}
