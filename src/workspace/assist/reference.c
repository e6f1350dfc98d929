#include "workspace/assist/reference.h"

#include "base/hash.h"
#include "inspect/rule_names.h"
#include "rules/load/survey.h"

static void keep_way(void *context, const struct way *way, struct loaded_rules *rules)
{
    struct kept_ways *ways = context;
    struct kept_way kept = {label_printf("%s", way->symbols),
                            label_printf("%s", way->campaign ? way->campaign : ""), rules};
    if (strlen(way->symbols) < sizeof kept.symbols && ARRAY_PUSH(&ways->all, kept))
        rules_hold(rules);
}

struct way_keeper kept_ways_keeper(struct kept_ways *ways)
{
    return (struct way_keeper){keep_way, ways};
}

static size_t merit_of(const struct ruleset *set, const char *path)
{
    size_t merit = 0;
    for (size_t i = 0; i < set->types.count; i++)
        merit += type_is_users(set, &set->types.items[i]);
    for (uint32_t i = 0; i < set->rules.count; i++)
        merit += rule_is_users(set, i);
    for (size_t i = 0; i < set->inputs.count; i++)
        if (strcmp(ruleset_text(set, set->inputs.items[i].path), path) == 0)
            return merit + LIMIT_TERRAIN_TYPES + LIMIT_RULES;
    return merit;
}

struct kept_way kept_ways_choose(const struct kept_ways *ways, const char *path)
{
    struct kept_way best = {0};
    size_t best_merit = 0;
    for (size_t i = 0; i < ways->all.count; i++) {
        size_t merit = merit_of(ways->all.items[i].rules->set, path);
        if (!i || merit > best_merit) {
            best = ways->all.items[i];
            best_merit = merit;
        }
    }
    rules_hold(best.rules);
    return best;
}

void kept_ways_release(struct kept_ways *ways)
{
    for (size_t i = 0; i < ways->all.count; i++)
        rules_drop(ways->all.items[i].rules);
    free(ways->all.items);
    *ways = (struct kept_ways){0};
}

/* False if `state` is as it was. */
static bool moves_on(uint64_t *state, uint64_t revision, const struct kept_way *way)
{
    uint64_t old = *state;
    *state = hash_text(way->symbols.text, revision) | 1;
    return *state != old;
}

static struct sources sources_in(const struct project *project, const struct kept_way *way)
{
    struct sources sources = project->sources;
    if (way->symbols.text[0]) {
        sources.symbols = way->symbols.text;
        sources.campaign = way->campaign.text[0] ? way->campaign.text : NULL;
    }
    return sources;
}

void reference_update_lexicon(struct reference *reference, const struct project *project,
                              uint64_t revision, const struct kept_way *way)
{
    struct sources sources = sources_in(project, way);
    struct lexicon *lexicon =
        moves_on(&reference->lexicon_state, revision, way) ? lexicon_read(&sources, NULL) : NULL;
    if (lexicon) {
        lexicon_succeed(lexicon, reference->lexicon);
        reference->lexicon = lexicon;
    }
}

/* For a project that has never loaded: the base, with the project's images. */
static struct loaded_rules *load_without_wml(const struct project *project)
{
    struct sources sources = project->sources;
    const char *images[] = {project->images};
    memset(sources.lists, 0, sizeof sources.lists);
    sources.campaign = NULL;
    sources.lists[SOURCE_IMAGES].items = images;
    sources.lists[SOURCE_IMAGES].count = project->images != NULL;
    return rules_load(&sources, NULL, NULL);
}

void reference_update_rules(struct reference *reference, const struct project *project,
                            uint64_t revision, const struct kept_way *way)
{
    if (!moves_on(&reference->rules_state, revision, way))
        return;
    struct sources sources = sources_in(project, way);
    struct loaded_rules *rules = rules_load(&sources, NULL, NULL);
    reference->are_rules_fresh = rules != NULL;
    rules = rules ? rules : rules_hold(way->rules ? way->rules : reference->rules);
    rules_drop(reference->rules);
    reference->rules = rules ? rules : load_without_wml(project);
}

void reference_release(struct reference *reference)
{
    lexicon_free(reference->lexicon);
    rules_drop(reference->rules);
}
