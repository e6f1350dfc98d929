#include "base/report.h"

#include "base/text/escape.h"

#include <stdio.h>

enum { MESSAGE_BYTES = 2048, CALLS_SHOWN_AT_EACH_END = 6 };

void report_forward(const struct reporter *reporter, const struct diagnostic *diagnostic)
{
    if (reporter && reporter->receive)
        reporter->receive(reporter->context, diagnostic);
}

void report_va(const struct reporter *reporter, enum severity severity, const struct origin *at,
               enum code code, const char *format, va_list arguments)
{
    /* On the stack, so that a lack of memory can be reported too. */
    char message[MESSAGE_BYTES];
    vsnprintf(message, sizeof message, format, arguments);
    report_forward(reporter, &(struct diagnostic){severity, code, message, at});
}

void report(const struct reporter *reporter, enum severity severity, const struct origin *at,
            enum code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_va(reporter, severity, at, code, format, arguments);
    va_end(arguments);
}

static void note_lack_of_memory(void *lacks_memory, const struct diagnostic *diagnostic)
{
    if (diagnostic->code == CODE_NO_MEMORY)
        *(bool *)lacks_memory = true;
}

struct reporter quiet_reporter(bool *lacks_memory)
{
    return (struct reporter){note_lack_of_memory, lacks_memory};
}

const struct origin *origin_outermost(const struct origin *at)
{
    while (at->caller)
        at = at->caller;
    return at;
}

void origin_format(struct buffer *out, const struct origin *at)
{
    escape_terminal(out, slice_of(at->file));
    if (at->line)
        buffer_printf(out, ":%u", at->line);
}

static void format_calls(struct buffer *out, const struct origin *at)
{
    int count = 0;
    for (const struct origin *inner = at; inner->caller; inner = inner->caller)
        count++;
    for (int i = 0; at->caller; at = at->caller, i++) {
        if (i >= CALLS_SHOWN_AT_EACH_END && i < count - CALLS_SHOWN_AT_EACH_END) {
            if (i == CALLS_SHOWN_AT_EACH_END)
                buffer_printf(out, "  ... %d more\n", count - 2 * CALLS_SHOWN_AT_EACH_END);
            continue;
        }
        buffer_add_text(out, "  in {");
        escape_terminal(out, slice_of(at->macro));
        buffer_add_text(out, "}, called at ");
        origin_format(out, at->caller);
        buffer_add_char(out, '\n');
    }
}

void diagnostic_format(struct buffer *out, const struct diagnostic *diagnostic, bool colour)
{
    static const char *const colours[SEVERITY_COUNT] = {"\033[36m", "\033[35m", "\033[31m"};
    if (colour)
        buffer_add_text(out, "\033[1m");
    if (diagnostic->at && diagnostic->at->file)
        origin_format(out, diagnostic->at);
    else
        buffer_add_text(out, "terrac");
    buffer_add_text(out, ": ");
    if (colour)
        buffer_add_text(out, colours[diagnostic->severity]);
    buffer_printf(out, "%s:", severity_name(diagnostic->severity));
    buffer_add_text(out, colour ? "\033[0m " : " ");
    escape_terminal(out, slice_of(diagnostic->message));
    buffer_printf(out, " [%s]\n", code_name(diagnostic->code));
    if (diagnostic->at)
        format_calls(out, diagnostic->at);
}

static void pass_errors_on(void *to, const struct diagnostic *diagnostic)
{
    if (diagnostic->severity == SEVERITY_ERROR)
        report_forward(to, diagnostic);
}

struct reporter errors_only_reporter(const struct reporter *to)
{
    return (struct reporter){pass_errors_on, (void *)to};
}
