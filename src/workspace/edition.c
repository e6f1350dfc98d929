#include "workspace/edition.h"

#include "inspect/dropped.h"
#include "match/edit/editor.h"
#include "render/shown/marks.h"
#include "render/shown/props.h"

struct loaded_rules *rules_load(const struct sources *sources,
                                const struct input_listener *on_failure,
                                const struct reporter *reporter)
{
    struct loaded_rules *rules = malloc(sizeof *rules);
    if (!rules) {
        report_no_memory(reporter);
        return NULL;
    }
    *rules = (struct loaded_rules){1, .set = ruleset_load(sources, on_failure, reporter)};
    rules->art = rules->set ? art_new(rules->set, reporter) : NULL;
    if (!rules->art) {
        rules_drop(rules);
        return NULL;
    }
    art_set_threads(rules->art, sources->threads ? sources->threads : 1);
    if (!sources->no_cache)
        art_use_cache(rules->art);
    return rules;
}

struct loaded_rules *rules_hold(struct loaded_rules *rules)
{
    if (rules)
        atomic_fetch_add(&rules->holders, 1);
    return rules;
}

void rules_drop(struct loaded_rules *rules)
{
    if (!rules || atomic_fetch_sub(&rules->holders, 1) > 1)
        return;
    art_free(rules->art);
    ruleset_free(rules->set);
    free(rules);
}

bool rules_tell_of_dropped(struct loaded_rules *rules, const struct reporter *reporter)
{
    return atomic_exchange(&rules->has_told_of_dropped, true) ||
           dropped_rules_warn(rules->set, reporter);
}

static bool mark_unknown_codes(struct edition *edition, const struct reporter *reporter)
{
    const struct ruleset *set = edition->rules->set;
    const struct map *map = edition->map;
    if (map_warn_of_codes(set, map, reporter))
        return true;
    edition->unknown_codes = calloc(map->codes.count, sizeof *edition->unknown_codes);
    for (size_t i = 0; edition->unknown_codes && i < map->codes.count; i++)
        edition->unknown_codes[i] = !terrain_is_known(set, map->codes.items[i].terrain);
    edition->scene.unknown_codes = (struct unknown_codes){edition->unknown_codes, map->codes.count};
    return edition->unknown_codes || report_no_memory(reporter);
}

struct edition *edition_new(struct loaded_rules *rules, struct map *map, struct look look,
                            const struct reporter *reporter)
{
    struct edition *edition = NULL;
    if (rules && map && (look.is_lenient || map_check_codes(rules->set, map, reporter)) &&
        !(edition = malloc(sizeof *edition)))
        report_no_memory(reporter);
    if (!edition) {
        map_free(map);
        return NULL;
    }
    atomic_fetch_add(&rules->holders, 1);
    *edition = (struct edition){1, rules, .map = map};
    edition->match = scene_match(&edition->scene, rules->set, rules->art, map, look, reporter);
    if (edition->match && (!look.is_lenient || mark_unknown_codes(edition, reporter)))
        return edition;
    edition_drop(edition);
    return NULL;
}

bool edition_show(struct edition *edition, shown_set shown, const struct reporter *reporter)
{
    edition->scenario = scenario_read(edition->rules->set, edition->map, reporter);
    if (!edition->scenario)
        return false;
    struct scene *scene = &edition->scene;
    scene->look.shown = shown;
    scene->props = edition->props = props_new(edition->scenario, shown, scene, reporter);
    scene->marks = marks_new(edition->scenario);
    return scene->props && (scene->marks || report_no_memory(reporter));
}

struct edition *edition_hold(struct edition *edition)
{
    atomic_fetch_add(&edition->holders, 1);
    return edition;
}

void edition_drop(struct edition *edition)
{
    if (!edition || atomic_fetch_sub(&edition->holders, 1) > 1)
        return;
    marks_free(edition->scene.marks);
    props_free(edition->props);
    scenario_free(edition->scenario);
    editor_free(edition->editor);
    free(edition->unknown_codes);
    match_free(edition->match);
    map_free(edition->map);
    rules_drop(edition->rules);
    free(edition);
}
