#include "base/limits.h"
#include "library/handles.h"

enum { MOST_PLACES = LIMIT_CALL_NESTING + 2 };

/* The library knows a listener's log by this function, and goes past it. So it runs only when the
 * host itself calls that log. */
static void pass_to_listener(void *context, bool is_error, const char *code, const char *text)
{
    const struct terrac_listener *listener = context;
    if (listener && listener->receive)
        listener->receive(listener->context,
                          &(struct terrac_message){is_error ? TERRAC_ERROR : TERRAC_WARNING, code,
                                                   text, text, NULL});
}

struct terrac_log terrac_log_to(const struct terrac_listener *listener)
{
    return (struct terrac_log){pass_to_listener, (void *)listener};
}

static const struct terrac_place *list_places(struct terrac_place places[MOST_PLACES],
                                              const struct origin *at)
{
    size_t count = 0;
    for (; at && at->file && count < MOST_PLACES; at = at->caller, count++) {
        places[count] = (struct terrac_place){at->file, (int)at->line, NULL, NULL};
        if (at->caller)
            places[count].macro = at->macro;
        if (count)
            places[count - 1].caller = &places[count];
    }
    return count ? places : NULL;
}

static void tell_listener(const struct terrac_listener *listener,
                          const struct diagnostic *diagnostic, const char *text)
{
    static const enum terrac_severity severities[SEVERITY_COUNT] = {
        [SEVERITY_NOTE] = TERRAC_NOTE,
        [SEVERITY_WARNING] = TERRAC_WARNING,
        [SEVERITY_ERROR] = TERRAC_ERROR};
    /* On the stack, so that a lack of memory can be told too. */
    struct terrac_place places[MOST_PLACES];
    struct terrac_message message = {severities[diagnostic->severity], code_name(diagnostic->code),
                                     diagnostic->message, text,
                                     list_places(places, diagnostic->at)};
    if (listener && listener->receive)
        listener->receive(listener->context, &message);
}

void log_diagnostic(void *log, const struct diagnostic *diagnostic)
{
    const struct terrac_log *receiver = log;
    if (!receiver || !receiver->receive)
        return;
    struct buffer lines = {0};
    diagnostic_format(&lines, diagnostic, false);
    const char *text = lines.failed ? diagnostic->message : buffer_text(&lines);
    if (receiver->receive == pass_to_listener)
        tell_listener(receiver->context, diagnostic, text);
    else
        receiver->receive(receiver->context, diagnostic->severity == SEVERITY_ERROR,
                          code_name(diagnostic->code), text);
    buffer_release(&lines);
}
