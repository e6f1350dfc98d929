#include "base/options.h"
#include "library/handles.h"

static bool set_base(struct sources *sources, enum base base, const char *path,
                     const struct reporter *reporter)
{
    if (path && sources->base_path && !sources->game_of_tables && base != sources->base) {
        const char *tables = base == BASE_TABLES ? path : sources->base_path;
        sources->base_path = base == BASE_GAME ? path : sources->base_path;
        sources_add_tables(sources, tables);
        return true;
    }
    if (sources->base != BASE_BUNDLE)
        return report_error(reporter, NULL, CODE_USAGE, "the sources name more than one base");
    sources->base = base;
    sources->base_path = path;
    return true;
}

static bool add_source(struct sources *sources, struct terrac_source source,
                       const struct reporter *reporter)
{
    static const enum source_list lists[] = {[TERRAC_SOURCE_ADDON] = SOURCE_ADDONS,
                                             [TERRAC_SOURCE_RULES] = SOURCE_RULES,
                                             [TERRAC_SOURCE_IMAGES] = SOURCE_IMAGES,
                                             [TERRAC_SOURCE_DEFINE] = SOURCE_DEFINES,
                                             [TERRAC_SOURCE_UNDEFINE] = SOURCE_UNDEFINES};
    if (!source.value && source.kind != TERRAC_SOURCE_GAME && source.kind != TERRAC_SOURCE_BARE &&
        source.kind != TERRAC_SOURCE_NO_CACHE && source.kind != TERRAC_SOURCE_AS_PLAYED)
        return report_error(reporter, NULL, CODE_USAGE, "a source of kind %d needs a value",
                            (int)source.kind);
    switch (source.kind) {
    case TERRAC_SOURCE_GAME:
        return set_base(sources, BASE_GAME, source.value, reporter);
    case TERRAC_SOURCE_TABLES:
        return set_base(sources, BASE_TABLES, source.value, reporter);
    case TERRAC_SOURCE_BARE:
        return set_base(sources, BASE_BARE, NULL, reporter);
    case TERRAC_SOURCE_ADDON ... TERRAC_SOURCE_UNDEFINE:
        return ARRAY_PUSH(&sources->lists[lists[source.kind]], source.value) ||
               report_no_memory(reporter);
    case TERRAC_SOURCE_WITH:
        return ARRAY_PUSH(&sources->lists[SOURCE_WITH], source.value) || report_no_memory(reporter);
    case TERRAC_SOURCE_RELEASE:
        sources->release = source.value;
        return true;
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
    case TERRAC_SOURCE_AS_PLAYED:
        return sources_as_played(sources) || report_no_memory(reporter);
    case TERRAC_SOURCE_THREADS:
        return parse_jobs(source.value, &sources->threads, reporter);
    }
    return report_error(reporter, NULL, CODE_USAGE, "terrac %s has no source of kind %d",
                        terrac_version(), (int)source.kind);
}

/* A host on Windows may write its paths with backslashes. */
static bool adopt_path(struct terrac_source *source, struct arena *arena)
{
    char room[OS_PATH_BYTES];
    bool is_path = source->kind <= TERRAC_SOURCE_IMAGES || source->kind == TERRAC_SOURCE_WITH ||
                   source->kind == TERRAC_SOURCE_SCENARIO_FILE;
    if (!is_path || !source->value)
        return true;
    source->value = arena_string(arena, slice_of(os_typed_path(source->value, room)));
    return source->value != NULL;
}

struct terrac_rules *terrac_rules_load(const struct terrac_source *sources, size_t count,
                                       const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct sources request = {0};
    bool understood = true;
    struct arena paths = {0};
    for (size_t i = 0; understood && i < count; i++) {
        struct terrac_source source = sources[i];
        understood = adopt_path(&source, &paths) ? add_source(&request, source, reporter)
                                                 : report_no_memory(reporter);
    }
    struct terrac_rules *rules = understood ? handle_new(sizeof *rules, reporter) : NULL;
    if (rules)
        *rules = (struct terrac_rules){rules_load(&request, NULL, reporter), request.threads};
    sources_release(&request);
    arena_release(&paths);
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
