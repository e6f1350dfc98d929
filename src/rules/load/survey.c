#include "rules/load/survey.h"

#include "rules/load/ways.h"

struct survey_plan {
    enum owner farthest;
    bool only_campaigns, tries_difficulties;
};

/* A campaign that is played in multiplayer sees all the game's maps for that, too. */
static bool is_played_in(const struct way *way, const struct way_scenario *scenario)
{
    if (way->kind != WAY_CAMPAIGN || !scenario->is_multiplayer || scenario->owner != OWNER_BASE)
        return true;
    struct slice folder = path_folder(way->at.file);
    return strncmp(scenario->at.file, folder.data, folder.size + 1) == 0;
}

static void keep_scenarios_up_to(struct way *way, enum owner farthest)
{
    size_t kept = 0;
    for (size_t i = 0; i < way->scenarios.count; i++)
        if (way->scenarios.items[i].owner <= farthest &&
            is_played_in(way, &way->scenarios.items[i]))
            way->scenarios.items[kept++] = way->scenarios.items[i];
    way->scenarios.count = kept;
}

/* `only` is the campaign that the sources name, or NULL. */
static void keep_wanted(struct survey *survey, struct survey_plan plan, const struct way *only)
{
    size_t kept = 0;
    for (size_t i = 0; i < survey->ways.count; i++) {
        struct way *way = survey->ways.items[i];
        bool is_wanted =
            way->kind == WAY_CAMPAIGN ? way->owner <= plan.farthest : !plan.only_campaigns;
        if (only ? way == only : is_wanted)
            survey->ways.items[kept++] = way;
        else
            free(way->scenarios.items);
    }
    survey->ways.count = kept;
}

static bool read_ways(struct surveyor *surveyor, struct survey_plan plan)
{
    const char *id = surveyor->layout->sources->campaign;
    const struct way *only = id ? surveyor_campaign(surveyor, id) : NULL;
    if (id ? !only
           : !surveyor_read(surveyor, &surveyor->menu) ||
                 !surveyor_read(surveyor, surveyor->multiplayer))
        return false;
    if (surveyor->menu.fails && plan.only_campaigns)
        return surveyor_report(surveyor, &surveyor->menu);
    struct survey *survey = surveyor->survey;
    keep_wanted(survey, plan, only);
    for (size_t i = 0; !plan.only_campaigns && i < survey->ways.count; i++) {
        struct way *way = survey->ways.items[i];
        bool tries_difficulties = plan.tries_difficulties && way->owner != OWNER_BASE;
        if (!(tries_difficulties ? surveyor_read_difficulties : surveyor_read)(surveyor, way))
            return false;
        keep_scenarios_up_to(way, only ? OWNER_BASE : plan.farthest);
    }
    return true;
}

static bool take(struct survey *survey, const struct sources *sources, struct survey_plan plan,
                 const struct reporter *reporter)
{
    *survey = (struct survey){0};
    struct layout layout;
    struct inputs inputs = {0};
    struct surveyor surveyor = {survey, &layout, &inputs, .reporter = reporter};
    bool is_taken = layout_resolve(&layout, sources, reporter) && surveyor_begin(&surveyor) &&
                    read_ways(&surveyor, plan);
    surveyor_release(&surveyor);
    inputs_release(&inputs);
    layout_release(&layout);
    return is_taken;
}

bool survey_take(struct survey *survey, const struct sources *sources, enum owner farthest,
                 const struct reporter *reporter)
{
    return take(survey, sources, (struct survey_plan){farthest, false, true}, reporter);
}

bool survey_ways(struct survey *survey, const struct sources *sources, enum owner farthest,
                 const struct reporter *reporter)
{
    return take(survey, sources, (struct survey_plan){farthest, false, false}, reporter);
}

bool survey_campaigns(struct survey *survey, const struct sources *sources, enum owner farthest,
                      const struct reporter *reporter)
{
    return take(survey, sources, (struct survey_plan){farthest, true, false}, reporter);
}

void survey_release(struct survey *survey)
{
    for (size_t i = 0; i < survey->ways.count; i++)
        free(survey->ways.items[i]->scenarios.items);
    free(survey->ways.items);
    arena_release(&survey->arena);
    *survey = (struct survey){0};
}

enum owner survey_usual_reach(const struct sources *sources)
{
    return sources->lists[SOURCE_ADDONS].count || sources->lists[SOURCE_RULES].count ? OWNER_USER
                                                                                     : OWNER_BASE;
}

struct sources sources_of_way(const struct sources *sources, const struct way *way,
                              const struct way_scenario *scenario)
{
    struct sources one = *sources;
    one.campaign = way->campaign;
    one.symbols = scenario ? scenario->symbols : way->symbols;
    one.scenario_id = scenario && scenario->id[0] ? scenario->id : NULL;
    one.scenario_file = scenario && !scenario->id[0] ? scenario->at.file : NULL;
    return one;
}
