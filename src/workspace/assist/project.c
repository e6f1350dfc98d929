#include "workspace/assist/project.h"

#include "inspect/rule_names.h"
#include "rules/installs/locate.h"
#include "rules/load/addons/addons.h"
#include "rules/load/scenario_tags.h"
#include "rules/load/survey.h"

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

/* NULL if the file lies in no game's data. */
static const char *game_around(struct search *search)
{
    for (const char *folder = search->path, *parent;
         !search->lacks_memory && strlen(parent = parent_of(search, folder)) < strlen(folder);
         folder = parent)
        if (strcmp(path_base_name(folder), "data") == 0 &&
            os_status(inside(search, folder, "_main.cfg")).kind == OS_FILE)
            return parent;
    return NULL;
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

/* The release whose player has the add-on installed, be it through a link. NULL if none has. */
static const char *release_of_addon(struct search *search, const char *addon)
{
    const char *name = NULL;
    for (enum release release = 0; release < RELEASE_COUNT; release++) {
        struct names shelves = {0};
        search->lacks_memory |= !installs_find_addon_folders(&shelves, release);
        for (uint32_t i = 0; i < names_count(&shelves); i++)
            if (path_is_same(inside(search, names_text(&shelves, i), path_base_name(addon)), addon,
                             OS_FOLDER))
                name = release_name(release);
        names_release(&shelves);
    }
    return name;
}

static void choose_game(struct search *search, const char *game)
{
    struct project *project = search->project;
    if (!game && project->kind == PROJECT_ADDON)
        game = release_of_addon(search, project->root);
    if (game && !locate_is_game(game))
        game = NULL;
    if (game || locate_is_game(NULL)) {
        project->sources.base = BASE_GAME;
        project->sources.base_path = game;
    }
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
    const char *game = game_around(&search);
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
        choose_game(&search, game);
    return !search.lacks_memory;
}

void project_release(struct project *project)
{
    sources_release(&project->sources);
    arena_release(&project->arena);
}

static bool holds_scenario(const char *path)
{
    static const char *const tags[] = {SCENARIO_TAGS};
    struct buffer text = {0};
    (void)file_load(path, NULL, LIMIT_FILE_BYTES, &text);
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        is_found = is_found || slice_find(buffer_slice(&text), label_printf("[%s]", tags[i]).text);
    buffer_release(&text);
    return is_found;
}

/* Other programs use the ending too. A map starts with a code, perhaps after a label, or with the
 * old header. */
static bool holds_map(const char *path)
{
    struct buffer text = {0};
    (void)file_load(path, NULL, LIMIT_FILE_BYTES, &text);
    struct slice start = slice_trim(slice_without_bom(buffer_slice(&text)));
    struct slice cell = {start.data, 0};
    while (cell.size < start.size && !strchr(",\r\n", start.data[cell.size]))
        cell.size++;
    const char *blank = slice_find_last(slice_trim(cell), ' ');
    struct terrain code;
    bool is_map =
        slice_starts_with(cell, "border_size") || slice_starts_with(cell, "usage") ||
        terrain_parse(slice_trim(blank ? slice_between(blank, cell.data + cell.size) : cell),
                      &code);
    is_map = is_map && !slice_starts_with(cell, "{");
    buffer_release(&text);
    return is_map;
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
            (project->kind != PROJECT_FILE || holds_map(project->root)))
            findings->failed |= !ARRAY_PUSH(&maps, names_text(open_paths, i));
    size_t *rule_files = &sources.lists[SOURCE_RULES].count;
    if (*rule_files && sources.lists[SOURCE_RULES].items[*rule_files - 1] == project->root &&
        holds_scenario(project->root)) {
        --*rule_files;
        findings->failed |= !ARRAY_PUSH(&maps, project->root);
    }
    struct checkup_plan plan = {maps.items, maps.count, project->kind == PROJECT_BASE,
                                .failures_are_findings = true, .keeper = keeper};
    if (maps.count || plan.includes_base || sources_name_wml(&sources))
        checkup_run(&sources, plan, findings, NULL);
    free(maps.items);
}
