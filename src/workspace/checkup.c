#include "workspace/checkup.h"

#include "inspect/check/check.h"
#include "os/files.h"
#include "rules/load/ways.h"

struct loaded_way {
    const struct way *way;
    struct sources sources;
    struct loaded_rules *rules;
    bool is_witness;
};

struct checkup {
    const struct sources *sources;
    struct checkup_plan plan;
    struct findings *findings;
    const struct reporter *reporter;
    struct reporter failures; /* for loading and reading; it passes errors on to `reporter` */
    const char *advice;       /* ends the message of a failure; may be NULL */
    struct workspace plain;   /* the sources without their scenario */
    struct survey survey;
    struct way editor;
    ARRAY(struct loaded_way) ways;
    struct audit *audit;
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
    const char *advice = said.code == CODE_BAD_SCENARIO
                             ? "; to check a file of rules, put --rules before it"
                             : checkup->advice;
    if (advice && said.code != CODE_NO_MEMORY) {
        const char *longer = arena_printf(&checkup->findings->arena, "%s%s", said.message, advice);
        checkup->findings->failed |= !longer;
        said.message = longer ? longer : said.message;
    }
    report_forward(checkup->reporter, &said);
    if (checkup->plan.failures_are_findings)
        findings_add(checkup->findings, &said);
}

static bool has_memory(struct checkup *checkup, bool allocated)
{
    checkup->findings->failed |= !allocated;
    return !checkup->findings->failed;
}

static void note_fruit(struct checkup *checkup, const struct ruleset *set)
{
    has_memory(checkup, fruitful_sources_add(&checkup->fruitful_sources, set, checkup->sources));
}

/* Most failures are the same in every way, so only the first is told. A later way that fails is
 * named, since the ones before it loaded. */
static void load_way(struct checkup *checkup, const struct way *way, bool is_witness)
{
    struct loaded_way loaded = {way, sources_of_way(&checkup->plain.sources, way, NULL),
                                .is_witness = is_witness};
    if (checkup->ways.count && !is_witness)
        checkup->advice = arena_printf(&checkup->findings->arena, " (in %s)", way->title);
    struct reporter quiet = quiet_reporter(&checkup->findings->failed);
    loaded.rules = rules_load(&loaded.sources, NULL,
                              is_witness || checkup->has_failed ? &quiet : &checkup->failures);
    checkup->advice = NULL;
    if (!loaded.rules)
        return;
    if (checkup->plan.keeper.keep)
        checkup->plan.keeper.keep(checkup->plan.keeper.context, way, loaded.rules);
    if (ARRAY_PUSH(&checkup->ways, loaded)) {
        audit_add_way(checkup->audit, (struct audited_way){way, loaded.rules->set, is_witness});
        return;
    }
    has_memory(checkup, false);
    rules_drop(loaded.rules);
}

/* A scenario with a define= is played with that symbol too, which makes one more way. */
static void load_multiplayer(struct checkup *checkup, const struct way *way)
{
    struct arena *arena = &checkup->survey.arena;
    struct names symbols = {0};
    load_way(checkup, way, false);
    for (size_t i = 0; i < way->scenarios.count; i++) {
        const struct way_scenario *scenario = &way->scenarios.items[i];
        if (strcmp(scenario->symbols, way->symbols) == 0 ||
            names_find(&symbols, slice_of(scenario->symbols)) != NO_NAME)
            continue;
        struct way own = {WAY_MULTIPLAYER, arena_printf(arena, "the scenario %s", scenario->id),
                          .symbols = scenario->symbols};
        const struct way *kept = arena_copy(arena, &own, sizeof own);
        if (has_memory(checkup, kept && own.title &&
                                    names_intern(&symbols, slice_of(own.symbols)) != NO_NAME))
            load_way(checkup, kept, false);
    }
    names_release(&symbols);
}

/* Multiplayer comes last, since often nothing is played there. Beside one campaign, the editor is
 * loaded for comparison. */
static void load_ways(struct checkup *checkup, bool includes_base)
{
    const struct sources *sources = &checkup->plain.sources;
    bool has_ways = sources->campaign || sources->lists[SOURCE_ADDONS].count ||
                    (includes_base && sources->base == BASE_GAME);
    checkup->editor = (struct way){WAY_EDITOR, "the editor", .symbols = editor_symbols(sources)};
    if (!sources->campaign)
        load_way(checkup, &checkup->editor, false);
    if (!has_ways || checkup->has_failed ||
        !survey_ways(&checkup->survey, sources, OWNER_USER, &checkup->failures))
        return;
    for (size_t i = 0; i < checkup->survey.ways.count; i++)
        if (checkup->survey.ways.items[i]->kind == WAY_CAMPAIGN)
            load_way(checkup, checkup->survey.ways.items[i], false);
    for (size_t i = 0; i < checkup->survey.ways.count; i++)
        if (checkup->survey.ways.items[i]->kind == WAY_MULTIPLAYER)
            load_multiplayer(checkup, checkup->survey.ways.items[i]);
    if (sources->campaign && sources->lists[SOURCE_ADDONS].count)
        load_way(checkup, &checkup->editor, true);
}

static void check_scenario_rules(struct checkup *checkup, struct sources sources, const char *id)
{
    sources.scenario_id = id;
    sources.skips_map = true;
    struct loaded_rules *rules = rules_load(&sources, NULL, &checkup->failures);
    if (rules) {
        audit_check_scenario(checkup->audit, rules->set, NULL);
        note_fruit(checkup, rules->set);
    }
    rules_drop(rules);
}

static void check_way(struct checkup *checkup, size_t number)
{
    const struct loaded_way *way = &checkup->ways.items[number];
    struct contents *contents = contents_read(&way->sources, &checkup->failures);
    struct names with_rules = {0};
    if (contents)
        audit_check_way(checkup->audit, number, contents, &with_rules);
    contents_free(contents);
    note_fruit(checkup, way->rules->set);
    for (uint32_t i = 0; i < names_count(&with_rules) && has_memory(checkup, true); i++)
        check_scenario_rules(checkup, way->sources, names_text(&with_rules, i));
    names_release(&with_rules);
}

static void hear_title_screen(void *context, const struct diagnostic *diagnostic)
{
    struct checkup *checkup = context;
    if (has_memory(checkup, diagnostic->code != CODE_NO_MEMORY) &&
        diagnostic->severity == SEVERITY_ERROR)
        audit_check_title_error(checkup->audit, diagnostic);
}

/* The game first reads every add-on for its title screen, without the terrain macros. */
static void check_title_screen(struct checkup *checkup)
{
    struct sources sources = checkup->plain.sources;
    if (sources.base != BASE_GAME || !sources.lists[SOURCE_ADDONS].count)
        return;
    sources.symbols = "TITLE_SCREEN";
    sources.lists[SOURCE_RULES].count = sources.lists[SOURCE_DEFINES].count = 0;
    contents_free(contents_read(&sources, &(struct reporter){hear_title_screen, checkup}));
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
    if (own_rules) {
        struct contents *contents = contents_read(&own.sources, failures);
        audit_check_scenario(checkup->audit, own_rules->set, contents);
        contents_free(contents);
        note_fruit(checkup, own_rules->set);
    }
    struct loaded_rules *rules =
        map && !own_rules ? workspace_rules(&checkup->plain, failures) : own_rules;
    if (map && rules)
        audit_check_map(checkup->audit, rules->set, map, failures);
    map_free(map);
    rules_drop(own_rules);
}

static void check_all(struct checkup *checkup, bool has_shared_rules, bool includes_base)
{
    const struct sources *sources = checkup->sources;
    if (has_shared_rules)
        load_ways(checkup, includes_base);
    bool has_every_way = !checkup->has_failed && !sources->campaign;
    for (size_t i = 0; i < checkup->ways.count && has_memory(checkup, true); i++)
        if (!checkup->ways.items[i].is_witness)
            check_way(checkup, i);
    if (has_every_way)
        check_title_screen(checkup);
    bool has_scenario_file = false;
    for (size_t i = 0; i < checkup->plan.map_count; i++) {
        has_scenario_file |= path_is_scenario(checkup->plan.maps[i]);
        check_path(checkup, checkup->plan.maps[i]);
    }
    if (sources->scenario_id && !has_scenario_file)
        check_path(checkup, NULL);
    audit_finish(checkup->audit, has_every_way);
    if (!checkup->has_failed && !checkup->findings->failed)
        idle_sources_warn(&checkup->fruitful_sources, sources, checkup->reporter);
}

static void checkup_release(struct checkup *checkup)
{
    audit_free(checkup->audit);
    for (size_t i = 0; i < checkup->ways.count; i++)
        rules_drop(checkup->ways.items[i].rules);
    free(checkup->ways.items);
    survey_release(&checkup->survey);
    workspace_close(&checkup->plain);
    names_release(&checkup->fruitful_sources);
}

bool checkup_run(const struct sources *sources, struct checkup_plan plan, struct findings *findings,
                 const struct reporter *reporter)
{
    struct checkup checkup = {
        sources, plan, findings, reporter, {hear_failure, &checkup}, .plain.sources = *sources};
    checkup.plain.sources.scenario_id = NULL;
    if (!findings->working_folder)
        findings->working_folder = path_resolve(&findings->arena, ".");
    findings->failed |= !findings->working_folder && errno == ENOMEM;
    bool has_own_rules = sources->lists[SOURCE_ADDONS].count || sources->lists[SOURCE_RULES].count;
    bool has_maps = plan.map_count || sources->scenario_id;
    bool includes_base = plan.includes_base || (!has_own_rules && !has_maps);
    checkup.audit = audit_new(
        &(struct check_request){sources, includes_base, sources->threads, findings}, reporter);
    if (has_memory(&checkup, checkup.audit != NULL))
        check_all(&checkup, has_own_rules || includes_base, includes_base);
    findings_sort(findings);
    checkup_release(&checkup);
    return findings->failed ? report_no_memory(reporter) : !checkup.has_failed;
}
