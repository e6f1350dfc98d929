#include "cli/sources.h"

#include "rules/load/load.h"
#include "workspace/open_map.h"

int sources_from_options(const struct invocation *invocation, struct sources *sources)
{
    static const char *const list_options[SOURCE_LIST_COUNT] = {
        [SOURCE_ADDONS] = "addon",   [SOURCE_RULES] = "rules",        [SOURCE_IMAGES] = "images",
        [SOURCE_DEFINES] = "define", [SOURCE_UNDEFINES] = "undefine",
    };
    static const char *const base_options[] = {
        [BASE_GAME] = "game", [BASE_TABLES] = "tables", [BASE_BARE] = "bare"};
    *sources = (struct sources){.campaign = option_value(invocation, "campaign"),
                                .scenario_id = option_value(invocation, "scenario"),
                                .no_cache = option_given(invocation, "no-cache"),
                                .threads = invocation->threads};
    for (enum base base = BASE_GAME; base <= BASE_BARE; base++) {
        if (!option_given(invocation, base_options[base]))
            continue;
        if (sources->base != BASE_BUNDLE)
            return usage_error(invocation, "--%s and --%s are both bases; give one",
                               base_options[sources->base], base_options[base]);
        sources->base = base;
        sources->base_path = option_value(invocation, base_options[base]);
    }
    for (size_t i = 0; i < invocation->options.count; i++) {
        const struct given_option *given = &invocation->options.items[i];
        for (size_t list = 0; list < SOURCE_LIST_COUNT; list++)
            if (strcmp(given->spec->name, list_options[list]) == 0 &&
                !ARRAY_PUSH(&sources->lists[list], given->value))
                return exit_status_of(report_no_memory(invocation->reporter));
    }
    return EXIT_DONE;
}

int rules_open(struct loaded_rules *rules, const struct invocation *invocation,
               const char *scenario_file)
{
    const struct reporter *reporter = invocation->reporter;
    *rules = (struct loaded_rules){0};
    struct sources sources;
    int status = sources_from_options(invocation, &sources);
    sources.scenario_file = scenario_file;
    if (status == EXIT_DONE)
        rules->set = ruleset_load(&sources, NULL, reporter);
    sources_release(&sources);
    if (status != EXIT_DONE)
        return status;
    if (!rules->set ||
        !time_find(rules->set, option_value(invocation, "time"), &rules->time, reporter))
        return EXIT_BAD_INPUT;
    rules->art = art_new(rules->set, reporter);
    if (rules->art)
        art_set_threads(rules->art, invocation->threads);
    return exit_status_of(rules->art != NULL);
}

void rules_close(struct loaded_rules *rules)
{
    art_free(rules->art);
    ruleset_free(rules->set);
    *rules = (struct loaded_rules){0};
}

static int match_map(struct staged_map *stage, const struct reporter *reporter)
{
    const struct loaded_rules *rules = stage->rules;
    if (!stage->map || !map_check_codes(rules->set, stage->map, reporter))
        return EXIT_BAD_INPUT;
    stage->match = match_run(rules->set, stage->map, reporter);
    return exit_status_of(stage->match && scene_init(&stage->scene, stage->match, rules->art,
                                                     (struct look){.time = rules->time}, reporter));
}

int stage_adopt(struct staged_map *stage, const struct invocation *invocation, struct map *map,
                struct loaded_rules *shared)
{
    struct loaded_rules *rules = shared ? shared : &stage->own_rules;
    *stage = (struct staged_map){.rules = rules, .map = map};
    if (!map)
        return EXIT_BAD_INPUT;
    if (!rules->art) {
        rules_close(rules);
        int status = rules_open(rules, invocation, NULL);
        if (status != EXIT_DONE)
            return status;
    }
    return match_map(stage, invocation->reporter);
}

static int check_operand(const struct invocation *invocation, const char *path)
{
    bool names_scenario = option_given(invocation, "scenario");
    if (!path && !names_scenario)
        return usage_error(invocation, "name a map, or a scenario with --scenario");
    if (path && names_scenario && !path_is_scenario(path))
        return usage_error(invocation, "--scenario brings its own map, so '%s' is one too many",
                           path);
    return EXIT_DONE;
}

int stage_open(struct staged_map *stage, const struct invocation *invocation, const char *path,
               struct loaded_rules *shared)
{
    *stage = (struct staged_map){.rules = &stage->own_rules};
    int status = check_operand(invocation, path);
    if (status != EXIT_DONE)
        return status;
    if (path && !path_is_scenario(path))
        return stage_adopt(stage, invocation, map_open(path, invocation->reporter), shared);
    status = rules_open(&stage->own_rules, invocation, path);
    if (status != EXIT_DONE)
        return status;
    stage->map = scenario_map(stage->own_rules.set, invocation->reporter);
    return match_map(stage, invocation->reporter);
}

void stage_close(struct staged_map *stage)
{
    match_free(stage->match);
    map_free(stage->map);
    rules_close(&stage->own_rules);
    *stage = (struct staged_map){0};
}

int map_from_operand(const struct invocation *invocation, const char *path, struct map **map)
{
    *map = NULL;
    int status = check_operand(invocation, path);
    if (status == EXIT_DONE && path && !path_is_scenario(path)) {
        *map = map_open(path, invocation->reporter);
    } else if (status == EXIT_DONE) {
        struct loaded_rules rules;
        status = rules_open(&rules, invocation, path);
        *map = status == EXIT_DONE ? scenario_map(rules.set, invocation->reporter) : NULL;
        rules_close(&rules);
    }
    return status == EXIT_DONE ? exit_status_of(*map != NULL) : status;
}

int encoding_from_options(const struct invocation *invocation, const char *path,
                          struct encoding *encoding)
{
    int small = 0;
    *encoding = (struct encoding){.threads = invocation->threads};
    if (!option_choice(invocation, "compression", &small))
        return EXIT_USAGE;
    encoding->small = small;
    if (!picture_format_of(path, &encoding->format))
        return usage_error(invocation, "'%s' must end in .png, .jpg or .webp", path);
    return EXIT_DONE;
}
