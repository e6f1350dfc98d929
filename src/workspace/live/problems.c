#include "workspace/live/problems.h"

#include <stdio.h>

static void keep_error(struct problem *problem, const struct diagnostic *diagnostic)
{
    struct buffer formatted = {0};
    diagnostic_format(&formatted, diagnostic, false);
    const char *text = formatted.failed ? "out of memory\n" : buffer_text(&formatted);
    size_t used = strlen(problem->text);
    if (!used && diagnostic->at) {
        const struct origin *outermost = origin_outermost(diagnostic->at);
        snprintf(problem->file, sizeof problem->file, "%s", outermost->file ? outermost->file : "");
        problem->line = outermost->line;
    }
    if (!strstr(problem->text, text))
        snprintf(problem->text + used, sizeof problem->text - used, "%s", text);
    buffer_release(&formatted);
}

static void keep_warning(struct warnings *warnings, const struct diagnostic *diagnostic)
{
    char mark[64];
    snprintf(mark, sizeof mark, "[%s]", code_name(diagnostic->code));
    if (strstr(warnings->text, mark))
        return;
    struct buffer formatted = {0};
    diagnostic_format(&formatted, diagnostic, false);
    const char *text = buffer_text(&formatted);
    size_t used = strlen(warnings->text);
    snprintf(warnings->text + used, sizeof warnings->text - used, "%.*s\n",
             (int)strcspn(text, "\n"), text);
    buffer_release(&formatted);
}

static void receive(void *context, const struct diagnostic *diagnostic)
{
    struct problem_log *log = context;
    report_forward(log->next, diagnostic);
    os_mutex_lock(&log->lock);
    if (diagnostic->severity == SEVERITY_ERROR)
        keep_error(&log->problem, diagnostic);
    else if (diagnostic->severity == SEVERITY_WARNING)
        keep_warning(&log->warnings, diagnostic);
    os_mutex_unlock(&log->lock);
}

void problem_log_open(struct problem_log *log, const struct reporter *next)
{
    *log = (struct problem_log){{receive, log}, next, .lock = OS_MUTEX_INIT};
}
