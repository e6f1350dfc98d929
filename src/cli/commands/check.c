#include "base/text/suggest.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/sources.h"
#include "inspect/check/forms.h"
#include "workspace/checkup.h"

#include <stdio.h>

enum check_format { CHECK_TEXT, CHECK_JSON, CHECK_GITHUB, CHECK_SARIF };

static bool refuse_code(const struct invocation *invocation, struct slice name)
{
    struct suggestion suggestion = suggestion_for(name);
    for (enum code code = 0; code < CODE_COUNT; code++)
        if (code_table[code].is_finding)
            suggestion_offer(&suggestion, slice_of(code_name(code)));
    return usage_error(invocation, "no finding has the code '%.*s'%s", SLICE_ARGS(name),
                       suggestion_hint(&suggestion));
}

static bool read_ignored_codes(const struct invocation *invocation, struct findings *findings)
{
    const char *list;
    for (size_t i = 0; (list = option_nth(invocation, "ignore", i)); i++) {
        struct slice name;
        for (struct slice rest = slice_of(list); slice_next_item(&rest, ',', &name);) {
            enum code code = code_find(name);
            if (code == CODE_COUNT || !code_table[code].is_finding)
                return refuse_code(invocation, name);
            findings->ignores[code] = true;
        }
    }
    return true;
}

static bool print_findings(const struct invocation *invocation, const struct findings *findings,
                           int format)
{
    struct buffer text = {0};
    if (format == CHECK_JSON)
        findings_format_json(&text, findings);
    else if (format == CHECK_GITHUB)
        findings_format_github(&text, findings, getenv("GITHUB_WORKSPACE"));
    else if (format == CHECK_SARIF)
        findings_format_sarif(&text, findings, getenv("GITHUB_WORKSPACE"));
    else
        findings_format_text(&text, findings, console_has_colour(OS_STANDARD_OUTPUT));
    return console_print_last(&text, invocation->reporter);
}

static void print_summary(const struct findings *findings)
{
    struct buffer text = {0};
    findings_format_summary(&text, findings);
    if (findings->all.count || os_is_terminal(OS_STANDARD_ERROR))
        fputs(buffer_text(&text), stderr);
    buffer_release(&text);
}

static bool run_check(const struct invocation *invocation)
{
    int format = invocation->json ? CHECK_JSON : CHECK_TEXT;
    if (!require_one_base(invocation) || !option_choice(invocation, "format", &format))
        return false;
    if (invocation->json && format != CHECK_JSON)
        return usage_error(invocation, "--json and --format ask for different forms; give one");
    struct findings findings = {0};
    if (!read_ignored_codes(invocation, &findings))
        return false;
    struct checkup_plan plan = {invocation->operands.items, invocation->operands.count,
                                option_given(invocation, "all"),
                                .failures_are_findings = format != CHECK_TEXT};
    bool is_checked =
        checkup_run(&invocation->workspace->sources, plan, &findings, invocation->reporter);
    is_checked = !findings.failed && print_findings(invocation, &findings, format) && is_checked;
    if (is_checked && format == CHECK_TEXT && !invocation->quiet)
        print_summary(&findings);
    bool passes = is_checked && findings_pass(&findings, option_given(invocation, "strict"));
    findings_release(&findings);
    return passes;
}

static const struct option_spec check_options[] = {
    {"all", 0, NULL, "report on the base's rules and images too", OPTION_ONCE},
    {"ignore", 0, "CODE", "leave out the findings with this code", OPTION_REPEATS},
    {"strict", 0, NULL, "exit with 1 for a note too", OPTION_ONCE},
    {"format", 0, "text|json|github|sarif", "how to write the findings", OPTION_ONCE},
    {0},
};

const struct command check_command = {
    .name = "check",
    .operands = "[MAP...]",
    .summary = "find mistakes in the rules, the images and the maps",
    .details = "With --rules, --addon or a MAP, it reports on those only. An add-on is checked in\n"
               "the editor, in multiplayer and in each campaign. It exits with 1 for an error or\n"
               "a warning. To silence one finding, put a comment on or above its line:\n"
               "  # terrac: ignore CODE",
    .examples = "terrac check --game --addon My_Addon\n"
                "terrac check --rules my-terrain.cfg --images images --ignore unused-image\n"
                "terrac check --game --addon . --format github",
    .most_operands = ANY_NUMBER,
    .options = check_options,
    .run = run_check,
};
