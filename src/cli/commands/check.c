#include "inspect/check/check.h"
#include "base/suggest.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/sources.h"
#include "inspect/check/idle.h"
#include "rules/load/load.h"
#include "workspace/open_map.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum check_format { CHECK_TEXT, CHECK_JSON, CHECK_GITHUB };

struct check_run {
    const struct invocation *invocation;
    int format;
    struct sources sources;
    struct ruleset *shared; /* the rules without a scenario, loaded when first needed */
    bool has_loaded_shared;
    struct findings findings;
    struct names fruitful_sources;
    struct reporter failures;
    bool has_failed;
};

/* What stops a load is a finding too, for a program that reads only those. The loader's warnings
 * come back as notes of the rule set. */
static void hear_failure(void *context, const struct diagnostic *diagnostic)
{
    struct check_run *run = context;
    const struct reporter *console = run->invocation->reporter;
    if (diagnostic->severity != SEVERITY_ERROR)
        return;
    run->has_failed = true;
    struct diagnostic said = *diagnostic;
    if (!run->sources.scenario_id && said.code == CODE_BAD_SCENARIO &&
        strstr(said.message, "has no scenario")) {
        const char *longer =
            arena_printf(&run->findings.arena,
                         "%s; to check a file of rules, put --rules before it", said.message);
        run->findings.failed |= !longer;
        said.message = longer ? longer : said.message;
    }
    console->receive(console->context, &said);
    if (run->format != CHECK_TEXT)
        findings_add(&run->findings, &said);
}

static int refuse_code(const struct invocation *invocation, struct slice name)
{
    struct suggestion suggestion = suggestion_for(name);
    for (enum code code = 0; code < CODE_COUNT; code++)
        if (code_table[code].is_finding)
            suggestion_offer(&suggestion, slice_of(code_name(code)));
    return usage_error(invocation, "no finding has the code '%.*s'%s", SLICE_ARGS(name),
                       suggestion_hint(&suggestion));
}

static int read_ignored_codes(struct check_run *run)
{
    const char *list;
    for (size_t i = 0; (list = option_nth(run->invocation, "ignore", i)); i++) {
        struct slice name;
        for (struct slice rest = slice_of(list); slice_next_item(&rest, ',', &name);) {
            enum code code = code_find(name);
            if (code == CODE_COUNT || !code_table[code].is_finding)
                return refuse_code(run->invocation, name);
            run->findings.ignores[code] = true;
        }
    }
    return EXIT_DONE;
}

static const struct ruleset *shared_rules(struct check_run *run)
{
    if (!run->has_loaded_shared) {
        struct sources sources = run->sources;
        sources.scenario_id = NULL;
        run->shared = ruleset_load(&sources, NULL, &run->failures);
    }
    run->has_loaded_shared = true;
    return run->shared;
}

static void check_set(struct check_run *run, const struct ruleset *set,
                      const struct check_request *request)
{
    run->has_failed |= !check_rules(set, request, run->invocation->reporter);
    run->findings.failed |= !fruitful_sources_add(&run->fruitful_sources, set, &run->sources);
}

static void check_shared_rules(struct check_run *run, bool names_maps)
{
    bool has_own_rules =
        run->sources.lists[SOURCE_ADDONS].count || run->sources.lists[SOURCE_RULES].count;
    struct check_request request = {.sources = &run->sources,
                                    .includes_base = option_given(run->invocation, "all") ||
                                                     (!has_own_rules && !names_maps),
                                    .threads = run->invocation->threads,
                                    .findings = &run->findings};
    if ((has_own_rules || request.includes_base) && shared_rules(run))
        check_set(run, run->shared, &request);
}

/* `path` is NULL for the one that --scenario names. */
static void check_scenario(struct check_run *run, const char *path)
{
    struct sources sources = run->sources;
    sources.scenario_file = path;
    struct check_request request = {.sources = &sources,
                                    .skips_unused_images = true,
                                    .threads = run->invocation->threads,
                                    .findings = &run->findings};
    struct ruleset *set = ruleset_load(&sources, NULL, &run->failures);
    if (set)
        check_set(run, set, &request);
    struct map *map = set ? scenario_map(set, &run->failures) : NULL;
    if (map)
        check_map(set, map, &run->findings, &run->failures);
    map_free(map);
    ruleset_free(set);
}

static void check_map_file(struct check_run *run, const char *path)
{
    struct stat status;
    if (strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        report_error(&run->failures, IN_FILE(path), CODE_CANNOT_READ,
                     "this is a folder, not a map; to check an add-on, put --addon before it");
        return;
    }
    struct map *map = map_open(path, &run->failures);
    if (map && shared_rules(run))
        check_map(run->shared, map, &run->findings, &run->failures);
    map_free(map);
}

static bool print_findings(struct check_run *run)
{
    const struct invocation *invocation = run->invocation;
    if (run->findings.failed)
        return report_no_memory(invocation->reporter);
    struct buffer text = {0};
    findings_sort(&run->findings);
    if (run->format == CHECK_JSON)
        findings_format_json(&text, &run->findings);
    else if (run->format == CHECK_GITHUB)
        findings_format_github(&text, &run->findings);
    else
        findings_format_text(&text, &run->findings, console_has_colour(STDOUT_FILENO));
    if (!console_print_last(&text, invocation->reporter))
        return false;
    size_t count = run->findings.all.count;
    if (run->format != CHECK_TEXT || invocation->quiet || run->has_failed)
        return true;
    if (count)
        fprintf(stderr, "%zu finding%s\n", count, count == 1 ? "" : "s");
    else if (isatty(STDERR_FILENO))
        fputs("no findings\n", stderr);
    return true;
}

static bool check_all(struct check_run *run)
{
    const struct invocation *invocation = run->invocation;
    run->findings.working_folder = path_resolve(&run->findings.arena, ".");
    run->findings.failed = !run->findings.working_folder && errno == ENOMEM;
    check_shared_rules(run, invocation->operands.count || run->sources.scenario_id);
    bool has_scenario_file = false;
    for (size_t i = 0; i < invocation->operands.count; i++) {
        const char *path = invocation->operands.items[i];
        has_scenario_file |= path_is_scenario(path);
        (path_is_scenario(path) ? check_scenario : check_map_file)(run, path);
    }
    if (run->sources.scenario_id && !has_scenario_file)
        check_scenario(run, NULL);
    if (!run->has_failed && !run->findings.failed)
        idle_sources_warn(&run->fruitful_sources, &run->sources, invocation->reporter);
    return print_findings(run) && !run->has_failed && !run->findings.all.count;
}

static int run_check(const struct invocation *invocation)
{
    struct check_run run = {.invocation = invocation,
                            .format = invocation->json ? CHECK_JSON : CHECK_TEXT,
                            .failures = {hear_failure, &run}};
    int status = sources_from_options(invocation, &run.sources);
    if (status == EXIT_DONE && !option_choice(invocation, "format", &run.format))
        status = EXIT_USAGE;
    if (status == EXIT_DONE && invocation->json && run.format != CHECK_JSON)
        status = usage_error(invocation, "--json and --format ask for different forms; give one");
    if (status == EXIT_DONE)
        status = read_ignored_codes(&run);
    if (status == EXIT_DONE)
        status = exit_status_of(check_all(&run));
    ruleset_free(run.shared);
    names_release(&run.fruitful_sources);
    findings_release(&run.findings);
    sources_release(&run.sources);
    return status;
}

static const struct option_spec check_options[] = {
    {"all", 0, NULL, "report on the base's rules and images too", OPTION_ONCE},
    {"ignore", 0, "CODE", "leave out the findings with this code", OPTION_REPEATS},
    {"format", 0, "text|json|github", "how to write the findings; github gives annotations",
     OPTION_ONCE},
    {0},
};

const struct command check_command = {
    .name = "check",
    .operands = "[MAP...]",
    .summary = "find mistakes in the rules, the images and the maps",
    .details = "With --rules, --addon or a MAP, it reports on those only. It exits with 1 if it\n"
               "finds anything. To silence one finding, put a comment on or above its line:\n"
               "  # terrac: ignore CODE",
    .examples = "terrac check --game --addon My_Addon My_Addon/maps/*.map\n"
                "terrac check --rules my-terrain.cfg --images images --ignore unused-image\n"
                "terrac check --game --addon . --format github",
    .most_operands = ANY_NUMBER,
    .options = check_options,
    .run = run_check,
};
