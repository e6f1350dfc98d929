#include "library/handles.h"

static bool set_base(struct sources *sources, enum base base, const char *path,
                     const struct reporter *reporter)
{
    if (sources->base != BASE_BUNDLE)
        return report_error(reporter, NULL, CODE_USAGE, "the sources name more than one base");
    sources->base = base;
    sources->base_path = path;
    return true;
}

static bool add_to_list(struct sources *sources, enum source_list list, const char *value,
                        const struct reporter *reporter)
{
    return ARRAY_PUSH(&sources->lists[list], value) || report_no_memory(reporter);
}

static bool add_source(struct sources *sources, struct terrac_source source,
                       const struct reporter *reporter)
{
    if (!source.value && source.kind != TERRAC_SOURCE_GAME && source.kind != TERRAC_SOURCE_BARE &&
        source.kind != TERRAC_SOURCE_NO_CACHE)
        return report_error(reporter, NULL, CODE_USAGE, "a source of kind %d needs a value",
                            (int)source.kind);
    switch (source.kind) {
    case TERRAC_SOURCE_GAME:
        return set_base(sources, BASE_GAME, source.value, reporter);
    case TERRAC_SOURCE_TABLES:
        return set_base(sources, BASE_TABLES, source.value, reporter);
    case TERRAC_SOURCE_BARE:
        return set_base(sources, BASE_BARE, NULL, reporter);
    case TERRAC_SOURCE_ADDON:
        return add_to_list(sources, SOURCE_ADDONS, source.value, reporter);
    case TERRAC_SOURCE_RULES:
        return add_to_list(sources, SOURCE_RULES, source.value, reporter);
    case TERRAC_SOURCE_IMAGES:
        return add_to_list(sources, SOURCE_IMAGES, source.value, reporter);
    case TERRAC_SOURCE_DEFINE:
        return add_to_list(sources, SOURCE_DEFINES, source.value, reporter);
    case TERRAC_SOURCE_UNDEFINE:
        return add_to_list(sources, SOURCE_UNDEFINES, source.value, reporter);
    case TERRAC_SOURCE_CAMPAIGN:
        sources->campaign = source.value;
        return true;
    case TERRAC_SOURCE_SCENARIO:
        sources->scenario_id = source.value;
        return true;
    case TERRAC_SOURCE_SCENARIO_FILE:
        sources->scenario_file = source.value;
        return true;
    case TERRAC_SOURCE_NO_CACHE:
        sources->no_cache = true;
        return true;
    }
    return report_error(reporter, NULL, CODE_USAGE, "terrac %s has no source of kind %d",
                        terrac_version(), (int)source.kind);
}

struct terrac_rules *terrac_rules_load(const struct terrac_source *sources, size_t count,
                                       const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct sources request = {0};
    bool understood = true;
    for (size_t i = 0; understood && i < count; i++)
        understood = add_source(&request, sources[i], reporter);
    struct terrac_rules *rules = understood ? handle_new(sizeof *rules, reporter) : NULL;
    if (rules)
        rules->loaded = rules_load(&request, NULL, reporter);
    sources_release(&request);
    if (rules && rules->loaded)
        return rules;
    terrac_rules_free(rules);
    return NULL;
}

void terrac_rules_free(struct terrac_rules *rules)
{
    if (rules)
        rules_drop(rules->loaded);
    free(rules);
}
