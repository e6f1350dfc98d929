#include "workspace/edition.h"

#include "match/edit/editor.h"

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

void rules_drop(struct loaded_rules *rules)
{
    if (!rules || atomic_fetch_sub(&rules->holders, 1) > 1)
        return;
    art_free(rules->art);
    ruleset_free(rules->set);
    free(rules);
}

struct edition *edition_new(struct loaded_rules *rules, struct map *map, struct look look,
                            const struct reporter *reporter)
{
    struct edition *edition = NULL;
    if (rules && map && map_check_codes(rules->set, map, reporter) &&
        !(edition = malloc(sizeof *edition)))
        report_no_memory(reporter);
    if (!edition) {
        map_free(map);
        return NULL;
    }
    atomic_fetch_add(&rules->holders, 1);
    *edition = (struct edition){1, rules, .map = map};
    edition->match = scene_match(&edition->scene, rules->set, rules->art, map, look, reporter);
    if (edition->match)
        return edition;
    edition_drop(edition);
    return NULL;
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
    editor_free(edition->editor);
    match_free(edition->match);
    map_free(edition->map);
    rules_drop(edition->rules);
    free(edition);
}
