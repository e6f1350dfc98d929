/* Which way loads a scenario? Each costs a reading of all the WML, so they are tried by owner: the
 * user's campaigns, then those of --with, and last the game's. Multiplayer is tried with each.
 * The first owner that has the scenario decides. A file that no way includes is read on its own,
 * after the WML of the editor or of the way that has its macros. */
#include "base/text/suggest.h"
#include "rules/load/scenario_tags.h"
#include "rules/load/ways.h"

enum { LISTED_BYTES = 1200 };

struct candidate {
    const struct way *way;
    const struct way_scenario *scenario; /* NULL for a file that is read on its own */
};

struct choice {
    struct surveyor surveyor;
    const char *id;
    const struct named_file *file; /* or NULL */
    bool tries_difficulties;
    ARRAY(struct candidate) candidates;
    const struct way *broken; /* the first that might have had the scenario, but does not load */
    const char *symbols;      /* once it is made */
    struct way tests;         /* of the game's --test; it is tried last, and is in no survey */
};

static const struct way_scenario *find_scenario(const struct choice *choice, const struct way *way,
                                                enum owner farthest)
{
    const struct way_scenario *found = NULL;
    for (size_t i = 0; i < way->scenarios.count; i++) {
        const struct way_scenario *scenario = &way->scenarios.items[i];
        if (scenario->owner > farthest || (choice->file && !scenario->is_in_last_file))
            continue;
        if (choice->id && strcmp(scenario->id, choice->id) == 0)
            return scenario;
        found = found || !choice->file ? found : scenario;
    }
    return found;
}

static bool try_way(struct choice *choice, struct way *way, enum owner farthest)
{
    if (!(choice->tries_difficulties ? surveyor_read_difficulties
                                     : surveyor_read)(&choice->surveyor, way))
        return false;
    if (way->fails && !choice->broken &&
        (way->kind != WAY_CAMPAIGN || choice->file || way->owner != OWNER_BASE))
        choice->broken = way;
    struct candidate candidate = {way, find_scenario(choice, way, farthest)};
    return !candidate.scenario || ARRAY_PUSH(&choice->candidates, candidate) ||
           report_no_memory(choice->surveyor.reporter);
}

/* The game's own campaigns keep their scenarios in their own folders. */
static bool may_load_file(const struct choice *choice, const struct way *campaign)
{
    if (campaign->owner != OWNER_BASE)
        return true;
    struct slice folder = path_folder(campaign->at.file);
    return strncmp(choice->file->shown, folder.data, folder.size + 1) == 0;
}

static bool try_campaigns(struct choice *choice, enum owner owner, bool tries_difficulties)
{
    const struct survey *survey = choice->surveyor.survey;
    choice->tries_difficulties = tries_difficulties;
    for (size_t i = WAY_CAMPAIGN; i < survey->ways.count; i++) {
        struct way *way = survey->ways.items[i];
        if (way->owner == owner && (!choice->file || may_load_file(choice, way)) &&
            !try_way(choice, way, owner))
            return false;
    }
    return true;
}

static bool try_owner(struct choice *choice, enum owner owner)
{
    struct surveyor *surveyor = &choice->surveyor;
    if (!try_way(choice, surveyor->multiplayer, owner))
        return false;
    if (owner == OWNER_BASE && choice->candidates.count)
        return true;
    if (!try_way(choice, &surveyor->menu, owner) || !try_campaigns(choice, owner, false))
        return false;
    /* Reading all the game's campaigns at each difficulty would make a mistyped id slow. */
    return choice->candidates.count || (owner == OWNER_BASE && !choice->file) ||
           try_campaigns(choice, owner, true);
}

static bool try_tests(struct choice *choice)
{
    const struct way *broken = choice->broken;
    choice->tests = (struct way){WAY_EDITOR, "the tests", "TEST", .owner = OWNER_BASE};
    bool has_tried = try_way(choice, &choice->tests, OWNER_BASE);
    choice->broken = broken;
    return has_tried;
}

static bool try_owners(struct choice *choice)
{
    const struct layout *layout = choice->surveyor.layout;
    bool has_own = layout->addons.all.count || layout->rules.count;
    for (enum owner owner = has_own ? OWNER_USER : OWNER_BASE;
         owner <= OWNER_BASE && !choice->candidates.count; owner++)
        if (!try_owner(choice, owner))
            return false;
    return choice->candidates.count || try_tests(choice);
}

static bool has_scenario(const struct wml_tag *root)
{
    for (const struct wml_tag *tag = root->first_child; tag; tag = tag->next)
        if (tag_is_scenario(tag))
            return true;
    return scenario_has_map(root);
}

/* Makes `way` a candidate if the file can be read after its WML. */
static bool try_alone(struct choice *choice, const struct way *way)
{
    const struct surveyor *surveyor = &choice->surveyor;
    static const char *const no_tags[] = {NULL};
    bool lacks_memory = false;
    struct reporter quiet = quiet_reporter(&lacks_memory);
    struct trees trees;
    if (trees_read_as(&trees, surveyor->layout, surveyor->inputs, way->symbols, no_tags, &quiet) &&
        trees_read_last(&trees, surveyor->layout, &(struct wml_reading){.reporter = &quiet}) &&
        has_scenario(trees.last_file))
        lacks_memory |= !ARRAY_PUSH(&choice->candidates, (struct candidate){way, NULL});
    trees_release(&trees);
    return !lacks_memory || report_no_memory(surveyor->reporter);
}

static bool try_played_alone(struct choice *choice)
{
    const struct survey *survey = choice->surveyor.survey;
    for (size_t i = WAY_MULTIPLAYER; i < survey->ways.count; i++)
        if (survey->ways.items[i]->is_read && !survey->ways.items[i]->fails &&
            !try_alone(choice, survey->ways.items[i]))
            return false;
    return true;
}

static bool is_same_place(struct candidate a, struct candidate b)
{
    return !a.scenario || (a.scenario->at.line == b.scenario->at.line &&
                           strcmp(a.scenario->at.file, b.scenario->at.file) == 0);
}

/* There is nothing to choose between maps that the game generates, since none can be drawn. */
static bool are_all_generated(const struct choice *choice)
{
    for (size_t i = 0; i < choice->candidates.count; i++)
        if (!choice->candidates.items[i].scenario ||
            !choice->candidates.items[i].scenario->is_generated)
            return false;
    return true;
}

/* Multiplayer comes first among the candidates. It also sees a [scenario] that has no #ifdef. */
static bool pick(struct choice *choice)
{
    const struct candidate *all = choice->candidates.items;
    size_t count = are_all_generated(choice) ? 1 : choice->candidates.count;
    bool is_multiplayer = all[0].way->kind == WAY_MULTIPLAYER;
    bool yields =
        is_multiplayer && count == 2 && all[0].scenario && !all[0].scenario->is_multiplayer;
    struct candidate taken = all[yields];
    choice->symbols = taken.scenario ? taken.scenario->symbols : taken.way->symbols;
    struct buffer others = {0};
    for (size_t i = is_multiplayer; count > 1 && !yields && i < count; i++)
        if (!is_multiplayer || !is_same_place(all[0], all[i]))
            buffer_printf(&others, "%s--campaign %s", others.size ? " or " : "",
                          all[i].way->campaign);
    const struct reporter *reporter = choice->surveyor.reporter;
    const struct origin *at = choice->file ? IN_FILE(choice->file->shown) : NULL;
    bool is_clear = !others.failed || report_no_memory(reporter);
    if (is_clear && others.size && is_multiplayer)
        report_warning(reporter, at, CODE_SEVERAL_SCENARIOS,
                       "this is multiplayer's scenario of that id; for another, give %s",
                       buffer_text(&others));
    else if (is_clear && others.size)
        is_clear = report_error(reporter, at, CODE_AMBIGUOUS_SCENARIO,
                                "%zu campaigns have this scenario; choose with %s", count,
                                buffer_text(&others));
    buffer_release(&others);
    return is_clear;
}

/* People often give the name of a scenario's file for its id. */
static bool is_file_of(const char *typed, const struct way_scenario *scenario)
{
    const char *file = path_base_name(scenario->at.file);
    const char *name = path_base_name(typed);
    size_t size = strlen(name);
    return strncmp(file, name, size) == 0 && (!file[size] || strcmp(file + size, ".cfg") == 0);
}

struct id_hints {
    struct suggestion suggestion;
    struct names listed;
    struct buffer list;
    const struct way_scenario *in_file;
};

static void gather_hints(const struct choice *choice, const struct way *way, struct id_hints *hints)
{
    enum owner farthest = survey_usual_reach(choice->surveyor.layout->sources);
    for (size_t i = 0; i < way->scenarios.count; i++) {
        const struct way_scenario *scenario = &way->scenarios.items[i];
        struct slice id = slice_of(scenario->id);
        suggestion_offer(&hints->suggestion, id);
        if (id.size && is_file_of(choice->id, scenario) &&
            (!hints->in_file || scenario->owner < hints->in_file->owner))
            hints->in_file = scenario;
        if (id.size && scenario->owner <= farthest && hints->list.size < LISTED_BYTES &&
            names_find(&hints->listed, id) == NO_NAME &&
            names_intern(&hints->listed, id) != NO_NAME)
            buffer_printf(&hints->list, "%s%s", hints->list.size ? ", " : "; there are ", id.data);
    }
}

static bool report_unknown_id(const struct choice *choice)
{
    const struct survey *survey = choice->surveyor.survey;
    const struct reporter *reporter = choice->surveyor.reporter;
    struct id_hints hints = {.suggestion = suggestion_for(slice_of(choice->id))};
    for (size_t i = 0; i < survey->ways.count; i++)
        gather_hints(choice, survey->ways.items[i], &hints);
    const char *list = hints.list.size < LISTED_BYTES ? buffer_text(&hints.list)
                                                      : "; 'terrac list scenarios' shows them all";
    if (hints.in_file)
        report_error(reporter, NULL, CODE_UNKNOWN_SCENARIO,
                     "there is no scenario '%s'; the one in %s has the id '%s'", choice->id,
                     hints.in_file->at.file, hints.in_file->id);
    else
        report_error(reporter, NULL, CODE_UNKNOWN_SCENARIO, "there is no scenario '%s'%s",
                     choice->id,
                     hints.suggestion.nearest[0] ? suggestion_hint(&hints.suggestion) : list);
    names_release(&hints.listed);
    buffer_release(&hints.list);
    return false;
}

static bool choose_for_id(struct choice *choice)
{
    if (!try_owners(choice))
        return false;
    if (choice->candidates.count)
        return pick(choice);
    return choice->broken ? surveyor_report(&choice->surveyor, choice->broken)
                          : report_unknown_id(choice);
}

/* 1.16's editor saves a scenario's keys at the top level, and 1.18's gives its event an id. */
static bool is_from_editor(struct slice text)
{
    return slice_find(text, "editor_event-") ||
           (slice_find(text, "map_data") && !slice_find(text, "[scenario]") &&
            !slice_find(text, "[multiplayer]"));
}

/* The game's editor and its --screenshot open such a file with EDITOR. */
static bool belongs_to_editor(const struct choice *choice, struct slice text)
{
    const struct sources *sources = choice->surveyor.layout->sources;
    bool is_loose = !choice->file->root->prefix[0] && choice->file->root->owner == OWNER_USER;
    return is_loose || (is_from_editor(text) && !sources_undefine(sources, SLICE("EDITOR")));
}

/* With no candidate, the load goes on in the way whose failure says most. */
static bool choose_for_file(struct choice *choice, struct slice text)
{
    const struct way *editor = choice->surveyor.editor;
    bool editor_is_first = belongs_to_editor(choice, text);
    if ((editor_is_first && !try_alone(choice, editor)) ||
        (!choice->candidates.count && !try_owners(choice)) ||
        (!choice->candidates.count && !editor_is_first && !try_alone(choice, editor)) ||
        (!choice->candidates.count && !try_played_alone(choice)))
        return false;
    if (!choice->candidates.count) {
        choice->symbols = choice->broken ? choice->broken->symbols : editor->symbols;
        return true;
    }
    if (choice->broken && !choice->candidates.items[0].scenario && choice->broken->campaign)
        report_warning(choice->surveyor.reporter, IN_FILE(choice->file->shown), CODE_LEFT_OUT,
                       "this file is read on its own, since %s does not load: %s",
                       choice->broken->title, choice->broken->failure);
    return pick(choice);
}

static bool choose_in_campaign(struct choice *choice, const char *id)
{
    struct way *campaign = surveyor_campaign(&choice->surveyor, id);
    if (!campaign || (choice->tries_difficulties && !try_way(choice, campaign, OWNER_BASE)))
        return false;
    choice->symbols = choice->candidates.count ? choice->candidates.items[0].scenario->symbols
                                               : campaign->symbols;
    return true;
}

static bool choose(struct choice *choice)
{
    struct surveyor *surveyor = &choice->surveyor;
    const struct sources *sources = surveyor->layout->sources;
    if (sources->campaign)
        return choose_in_campaign(choice, sources->campaign);
    if (!choice->file)
        return choose_for_id(choice);
    const struct input *file = inputs_look(surveyor->inputs, choice->file->real);
    if (!file)
        return report_no_memory(surveyor->reporter);
    choice->symbols = surveyor->editor->symbols;
    bool is_scenario = !sources->file_is_any_wml || slice_find(file->text, "[scenario]") ||
                       slice_find(file->text, "[multiplayer]");
    /* With any other base and no WML of the user's, every way has the same macros. */
    bool has_ways = sources->base == BASE_GAME || surveyor->layout->addons.all.count ||
                    surveyor->layout->rules.count;
    return !is_scenario || !has_ways || choose_for_file(choice, file->text);
}

static const char *choose_symbols(struct layout *layout, struct inputs *inputs,
                                  bool tries_difficulties, const struct reporter *reporter)
{
    const struct sources *sources = layout->sources;
    if (sources->symbols)
        return sources->symbols;
    if (!sources->campaign && !sources->scenario_id && !sources->scenario_file)
        return editor_symbols(sources);
    struct survey survey = {0};
    struct choice choice = {{&survey, layout, inputs, .reporter = reporter},
                            sources->scenario_id,
                            .file = layout->last_file.root ? &layout->last_file : NULL,
                            .tries_difficulties = tries_difficulties};
    inputs->within = layout_confinement(layout);
    const char *symbols = NULL;
    if (surveyor_begin(&choice.surveyor) && choose(&choice) &&
        !(symbols = arena_string(&layout->arena, slice_of(choice.symbols))))
        report_no_memory(reporter);
    free(choice.candidates.items);
    free(choice.tests.scenarios.items);
    surveyor_release(&choice.surveyor);
    survey_release(&survey);
    return symbols;
}

const char *way_choose(struct layout *layout, struct inputs *inputs,
                       const struct reporter *reporter)
{
    return choose_symbols(layout, inputs, false, reporter);
}

const char *way_choose_difficulty(struct layout *layout, struct inputs *inputs,
                                  const struct reporter *reporter)
{
    return choose_symbols(layout, inputs, true, reporter);
}
