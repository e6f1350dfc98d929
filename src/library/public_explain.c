#include "inspect/explain/options.h"
#include "inspect/explain/report.h"
#include "library/handles.h"
#include "library/options.h"

static char *explain(const struct scene *scene, struct hex hex, const given_options *given,
                     const struct reporter *reporter)
{
    struct question question;
    if (!question_read(&question, given, reporter))
        return NULL;
    struct explain_report report;
    struct buffer text = {0};
    bool is_told = explain_report_init(&report, scene, hex, question, reporter);
    if (is_told)
        (options_have(given, "json") ? explain_report_json : explain_report_text)(&text, &report);
    explain_report_release(&report);
    return is_told ? text_for_host(&text, reporter) : NULL;
}

char *terrac_scene_explain(const struct terrac_scene *scene, int x, int y,
                           const struct terrac_option *options, size_t count,
                           const struct terrac_log *log)
{
    static const struct option_spec specs[] = {QUESTION_OPTIONS, {.name = "json"}, {0}};
    const struct reporter *reporter = REPORTER_FOR(log);
    struct scene still = scene_at(scene, TERRAC_STILL);
    struct host_options host = {0};
    char *text = host_options_read(&host, specs, options, count, reporter)
                     ? explain(&still, (struct hex){x, y}, &host.given, reporter)
                     : NULL;
    host_options_release(&host);
    return text;
}
