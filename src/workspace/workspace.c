#include "workspace/workspace.h"

#include "generate/feature_map_file.h"
#include "map/map_file.h"
#include "tiled/format.h"
#include "tiled/read/read.h"
#include "workspace/code_advice.h"

static struct allowed_folders allowed_by(const struct sources *sources)
{
    if (!sources)
        return (struct allowed_folders){0};
    return (struct allowed_folders){sources->lists[SOURCE_ALLOWED].items,
                                    sources->lists[SOURCE_ALLOWED].count};
}

bool workspace_may_replace(const struct workspace *workspace, const char *path,
                           const struct reporter *reporter)
{
    return tiled_check_replaceable(path, allowed_by(&workspace->sources), reporter);
}

struct map *map_open(const char *path, const struct sources *sources,
                     const struct reporter *reporter)
{
    if (os_status(path).kind == OS_FOLDER && strcmp(path, "-") != 0) {
        report_error(reporter, IN_FILE(path), CODE_CANNOT_READ,
                     "this is a folder; name a map or a scenario in it, or draw all of them with "
                     "'terrac gallery'");
        return NULL;
    }
    if (path_has_ending(path, ".xml"))
        return feature_map_read_map(path, reporter);
    if (path_is_tiled_map(path) || path_has_ending(path, ".json"))
        return tiled_read(path, allowed_by(sources), reporter);
    return map_read(path, reporter);
}

static struct loaded_rules *load(const struct workspace *workspace, const char *scenario_file,
                                 const struct map *only_map, const struct reporter *reporter)
{
    struct sources sources = workspace->sources;
    sources.scenario_file = scenario_file;
    sources.only_map = only_map;
    struct loaded_rules *rules = rules_load(&sources, NULL, reporter);
    struct time_of_day time;
    if (rules && time_find(rules->set, workspace->time, &time, reporter))
        return rules;
    rules_drop(rules);
    return NULL;
}

static struct loaded_rules *shared_rules(struct workspace *workspace, const struct map *only_map,
                                         const struct reporter *reporter)
{
    if (!workspace->has_tried_loading) {
        workspace->rules = load(workspace, NULL, only_map, reporter);
        workspace->has_tried_loading = true;
    }
    return workspace->rules;
}

struct loaded_rules *workspace_rules(struct workspace *workspace, const struct reporter *reporter)
{
    return shared_rules(workspace, NULL, reporter);
}

void workspace_close(struct workspace *workspace)
{
    rules_drop(workspace->rules);
}

struct map *map_of_scenario(const struct ruleset *set, shown_set shown,
                            const struct reporter *reporter)
{
    if (!is_shown(shown, SHOWN_CHANGES) || !set->script.count)
        return scenario_map(set, reporter);
    struct scenario *scenario = scenario_read(set, NULL, reporter);
    struct map *map = scenario ? map_copy(scenario->map, reporter) : NULL;
    scenario_free(scenario);
    return map;
}

struct map *workspace_read(const struct workspace *workspace, const char *path,
                           struct loaded_rules **own_rules, const struct reporter *reporter)
{
    *own_rules = NULL;
    if (!path_is_scenario(path))
        return map_open(path, &workspace->sources, reporter);
    *own_rules = load(workspace, path, NULL, reporter);
    return *own_rules ? map_of_scenario((*own_rules)->set, workspace->shown, reporter) : NULL;
}

static struct edition *match_plain_map(const struct workspace *workspace,
                                       struct loaded_rules *rules, struct map *map,
                                       struct look look, const struct reporter *reporter)
{
    struct buffer options = {0};
    if (rules && map && !map_check_codes(rules->set, map, NULL))
        options_for_codes(&options, &workspace->sources, map);
    struct edition *edition = edition_new(rules, map, look, reporter);
    if (options.size && !options.failed)
        report(reporter, SEVERITY_NOTE, NULL, CODE_TERRAIN_ELSEWHERE,
               "all of this map's codes are known with%s", buffer_text(&options));
    buffer_release(&options);
    return edition;
}

struct edition *workspace_match(struct workspace *workspace, struct map *map,
                                struct loaded_rules *own_rules, struct look look,
                                const struct reporter *reporter)
{
    struct loaded_rules *rules = own_rules;
    if (map && !own_rules)
        rules = shared_rules(workspace, workspace->draws_one_map ? map : NULL, reporter);
    look.is_lenient = workspace->is_lenient;
    if (rules)
        time_find(rules->set, workspace->time, &look.time, NULL);
    struct edition *edition = own_rules ? edition_new(rules, map, look, reporter)
                                        : match_plain_map(workspace, rules, map, look, reporter);
    if (!edition || !workspace->shown)
        return edition;
    if (!edition_show(edition, workspace->shown, reporter)) {
        edition_drop(edition);
        return NULL;
    }
    scenario_note_omissions(edition->scenario, workspace->shown, reporter);
    return edition;
}

struct edition *workspace_open_through(struct workspace *workspace, const char *path,
                                       struct map_gate gate, struct look look,
                                       const struct reporter *reporter)
{
    struct loaded_rules *own_rules;
    struct map *map = workspace_read(workspace, path, &own_rules, reporter);
    if (map && gate.admits && !gate.admits(gate.context, map, reporter)) {
        map_free(map);
        map = NULL;
    }
    struct edition *edition = workspace_match(workspace, map, own_rules, look, reporter);
    rules_drop(own_rules);
    return edition;
}

struct edition *workspace_open(struct workspace *workspace, const char *path, struct look look,
                               const struct reporter *reporter)
{
    return workspace_open_through(workspace, path, (struct map_gate){0}, look, reporter);
}
