#include "workspace/checkup.h"

#include "inspect/check/check.h"
#include "os/files.h"

struct checkup {
    const struct sources *sources;
    struct checkup_plan plan;
    struct findings *findings;
    const struct reporter *reporter;
    struct reporter failures; /* for loading and reading; it passes errors on to `reporter` */
    struct workspace plain;   /* the sources without their scenario */
    struct names fruitful_sources;
    bool has_failed;
};

/* Warnings are left out here, since the rule set keeps them and they come back as findings. */
static void hear_failure(void *context, const struct diagnostic *diagnostic)
{
    struct checkup *checkup = context;
    if (diagnostic->severity != SEVERITY_ERROR)
        return;
    checkup->has_failed = true;
    struct diagnostic said = *diagnostic;
    if (!checkup->sources->scenario_id && said.code == CODE_BAD_SCENARIO &&
        strstr(said.message, "has no scenario")) {
        const char *longer =
            arena_printf(&checkup->findings->arena,
                         "%s; to check a file of rules, put --rules before it", said.message);
        checkup->findings->failed |= !longer;
        said.message = longer ? longer : said.message;
    }
    report_forward(checkup->reporter, &said);
    if (checkup->plan.failures_are_findings)
        findings_add(checkup->findings, &said);
}

/* `rules` is NULL if they did not load. */
static void check_loaded(struct checkup *checkup, const struct loaded_rules *rules,
                         struct check_request request)
{
    if (!rules)
        return;
    request.threads = checkup->sources->threads;
    request.findings = checkup->findings;
    checkup->has_failed |= !check_rules(rules->set, &request, checkup->reporter);
    checkup->findings->failed |=
        !fruitful_sources_add(&checkup->fruitful_sources, rules->set, checkup->sources);
}

static void check_shared_rules(struct checkup *checkup)
{
    const struct sources *sources = checkup->sources;
    bool has_own_rules = sources->lists[SOURCE_ADDONS].count || sources->lists[SOURCE_RULES].count;
    bool has_maps = checkup->plan.map_count || sources->scenario_id;
    bool includes_base = checkup->plan.includes_base || (!has_own_rules && !has_maps);
    if (has_own_rules || includes_base)
        check_loaded(checkup, workspace_rules(&checkup->plain, &checkup->failures),
                     (struct check_request){sources, .includes_base = includes_base});
}

static void check_path(struct checkup *checkup, const char *path)
{
    const struct reporter *failures = &checkup->failures;
    if (!path_is_scenario(path) && strcmp(path, "-") != 0 && os_status(path).kind == OS_FOLDER) {
        report_error(failures, IN_FILE(path), CODE_CANNOT_READ,
                     "this is a folder, not a map; to check an add-on, put --addon before it");
        return;
    }
    struct workspace own = {.sources = *checkup->sources};
    own.sources.scenario_file = path;
    struct loaded_rules *own_rules;
    struct map *map = workspace_read(&own, path, &own_rules, failures);
    check_loaded(checkup, own_rules,
                 (struct check_request){&own.sources, .skips_unused_images = true});
    struct loaded_rules *rules =
        map && !own_rules ? workspace_rules(&checkup->plain, failures) : own_rules;
    if (map && rules)
        check_map(rules->set, map, checkup->findings, failures);
    map_free(map);
    rules_drop(own_rules);
}

bool checkup_run(const struct sources *sources, struct checkup_plan plan, struct findings *findings,
                 const struct reporter *reporter)
{
    struct checkup checkup = {
        sources, plan, findings, reporter, {hear_failure, &checkup}, .plain.sources = *sources};
    checkup.plain.sources.scenario_id = NULL;
    findings->working_folder = path_resolve(&findings->arena, ".");
    findings->failed |= !findings->working_folder && errno == ENOMEM;
    check_shared_rules(&checkup);
    bool has_scenario_file = false;
    for (size_t i = 0; i < plan.map_count; i++) {
        has_scenario_file |= path_is_scenario(plan.maps[i]);
        check_path(&checkup, plan.maps[i]);
    }
    if (sources->scenario_id && !has_scenario_file)
        check_path(&checkup, NULL);
    if (!checkup.has_failed && !findings->failed)
        idle_sources_warn(&checkup.fruitful_sources, sources, reporter);
    findings_sort(findings);
    workspace_close(&checkup.plain);
    names_release(&checkup.fruitful_sources);
    return findings->failed ? report_no_memory(reporter) : !checkup.has_failed;
}
