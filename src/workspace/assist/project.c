#include "workspace/assist/project.h"

#include "rules/installs/locate.h"
#include "rules/load/addons/addons.h"
#include "rules/load/survey.h"
#include "workspace/belonging.h"
#include "workspace/recognition.h"

struct search {
    struct project *project;
    const char *path;
    bool lacks_memory;
};

/* Empty when memory runs out. */
static const char *kept(struct search *search, const char *text)
{
    search->lacks_memory |= !text;
    return text ? text : "";
}

static const char *parent_of(struct search *search, const char *path)
{
    return kept(search, arena_string(&search->project->arena, path_folder(path)));
}

static const char *inside(struct search *search, const char *folder, const char *name)
{
    return kept(search, path_in_folder(&search->project->arena, folder, name, NULL));
}

static const char *bundle_around(struct search *search)
{
    struct reporter quiet = quiet_reporter(&search->lacks_memory);
    const char *bundle = locate_bundle(&search->project->arena, &quiet);
    return bundle && (path_is_inside(search->path, inside(search, bundle, "macros")) ||
                      path_is_inside(search->path, inside(search, bundle, "data")))
               ? bundle
               : NULL;
}

static void add_source(struct search *search, enum source_list list, const char *path)
{
    struct sources *sources = &search->project->sources;
    enum os_kind kind = list == SOURCE_RULES ? OS_FILE : OS_FOLDER;
    for (size_t i = 0; i < sources->lists[list].count; i++)
        if (path_is_same(sources->lists[list].items[i], path, kind))
            return;
    search->lacks_memory |= !ARRAY_PUSH(&sources->lists[list], path);
}

static const char *images_near(struct search *search, const char *folder)
{
    const char *places[] = {inside(search, folder, "images"), folder,
                            inside(search, parent_of(search, folder), "images")};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (os_status(inside(search, places[i], "terrain")).kind == OS_FOLDER)
            return places[i];
    return NULL;
}

/* A campaign of the game's is a project of its own. */
static void take_base(struct search *search, const char *base)
{
    struct project *project = search->project;
    project->kind = PROJECT_BASE;
    project->root = project->folder = base;
    if (!path_is_inside(search->path, inside(search, base, "data/campaigns")))
        return;
    struct survey survey;
    survey_campaigns(&survey, &(struct sources){BASE_GAME, .base_path = base}, OWNER_BASE, NULL);
    for (size_t i = 0; i < survey.ways.count; i++) {
        const struct way *way = survey.ways.items[i];
        const char *folder = parent_of(search, way->at.file);
        if (path_is_inside(search->path, folder)) {
            project->root = folder;
            project->sources.campaign =
                kept(search, arena_string(&project->arena, slice_of(way->campaign)));
        }
    }
    survey_release(&survey);
}

static void take_addon(struct search *search, const char *addon)
{
    struct project *project = search->project;
    project->kind = PROJECT_ADDON;
    project->root = project->folder = addon;
    project->images = images_near(search, addon);
    add_source(search, SOURCE_ADDONS, addon);
}

static void take_file(struct search *search)
{
    struct project *project = search->project;
    project->kind = PROJECT_FILE;
    project->root = search->path;
    project->folder = parent_of(search, search->path);
    if (path_is_map(search->path))
        return;
    add_source(search, SOURCE_RULES, search->path);
    project->images = images_near(search, project->folder);
    if (project->images)
        add_source(search, SOURCE_IMAGES, project->images);
}

bool project_find(struct project *project, const char *path, const struct sources *given,
                  bool finds_base)
{
    *project = (struct project){.sources = *given};
    struct search search = {.project = project};
    search.path = kept(&search, arena_string(&project->arena, slice_of(path)));
    search.lacks_memory |= !sources_copy_lists(&project->sources, given);
    struct slice around = game_around(search.path);
    const char *game = around.size ? kept(&search, arena_string(&project->arena, around)) : NULL;
    const char *bundle = bundle_around(&search);
    bool is_on_shelf = strstr(search.path, "/add-ons/") != NULL;
    const char *addon =
        bundle || (game && !is_on_shelf) ? NULL : addon_around(&project->arena, search.path);
    if (addon)
        take_addon(&search, addon);
    else if (game || bundle)
        take_base(&search, game ? game : bundle);
    else
        take_file(&search);
    if (finds_base && !bundle)
        search.lacks_memory |=
            !sources_take_game_of(&project->sources, addon ? addon : search.path, &project->arena);
    return !search.lacks_memory;
}

void project_release(struct project *project)
{
    sources_release(&project->sources);
    arena_release(&project->arena);
}

void project_check(const struct project *project, const struct names *open_paths,
                   struct way_keeper keeper, struct findings *findings)
{
    /* These say only that a scenario cannot be drawn. */
    static const enum code undrawn[] = {CODE_NO_MAP, CODE_GENERATED_MAP, CODE_BAD_SCENARIO,
                                        CODE_SEVERAL_SCENARIOS};
    for (size_t i = 0; i < COUNT_OF(undrawn); i++)
        findings->ignores[undrawn[i]] = true;
    /* The folder near a lone file may hold the images of others too. */
    findings->ignores[CODE_UNUSED_IMAGE] = project->kind == PROJECT_FILE;
    findings->working_folder = project->folder;

    struct sources sources = project->sources;
    ARRAY(const char *) maps = {0};
    for (uint32_t i = 0; i < names_count(open_paths); i++)
        if (path_has_ending(names_text(open_paths, i), ".map") &&
            (project->kind != PROJECT_FILE || file_starts_as_map(project->root, &findings->failed)))
            findings->failed |= !ARRAY_PUSH(&maps, names_text(open_paths, i));
    size_t *rule_files = &sources.lists[SOURCE_RULES].count;
    if (*rule_files && sources.lists[SOURCE_RULES].items[*rule_files - 1] == project->root &&
        file_holds_scenario(project->root, &findings->failed)) {
        --*rule_files;
        findings->failed |= !ARRAY_PUSH(&maps, project->root);
    }
    struct checkup_plan plan = {maps.items, maps.count, project->kind == PROJECT_BASE,
                                .failures_are_findings = true, .keeper = keeper};
    if (maps.count || plan.includes_base || sources_name_wml(&sources))
        checkup_run(&sources, plan, findings, NULL);
    free(maps.items);
}
