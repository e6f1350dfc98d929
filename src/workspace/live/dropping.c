#include "workspace/live/dropping.h"

#include "rules/load/addons/addons.h"
#include "workspace/belonging.h"
#include "workspace/gallery/contents.h"
#include "workspace/recognition.h"

static bool keep_text(struct dropped *dropped, const char *text, const char **kept)
{
    *kept = text ? arena_string(&dropped->arena, slice_of(text)) : NULL;
    return !text || *kept || report_no_memory(&dropped->log.reporter);
}

/* Macros name maps too, so a .cfg counts only in a folder of scenarios, or right in the one
 * dropped. */
static int rank_of(const char *path, const char *section)
{
    if (!path_is_scenario(path))
        return 1;
    bool is_placed = !section || strstr(section, "scenario") || strstr(section, "multiplayer");
    return is_placed && strcmp(path_base_name(path), "_main.cfg") != 0 ? 2 : 0;
}

/* Takes the folder's first scenario, or else its first map, if it has one. */
static bool choose_map_in(struct dropped *dropped, const char *folder)
{
    struct gallery_contents contents;
    struct gallery_choice choice = {&folder, 1, .is_files_only = true};
    bool has_maps = gallery_contents_find(&contents, &(struct sources){0}, choice, NULL);
    const char *best = NULL;
    int best_rank = 0;
    for (size_t i = 0; has_maps && i < contents.exhibits.count; i++) {
        int rank = rank_of(contents.exhibits.items[i].path, contents.cards.items[i].section);
        best = rank > best_rank ? contents.exhibits.items[i].path : best;
        best_rank = int_max(rank, best_rank);
    }
    bool is_kept = keep_text(dropped, best, &dropped->map_path);
    gallery_contents_release(&contents);
    return is_kept;
}

static bool take_folder(struct dropped *dropped, const char *folder, struct before_drop before)
{
    const struct reporter *reporter = &dropped->log.reporter;
    const char *main_file = path_in_folder(&dropped->arena, folder, "_main.cfg", NULL);
    if (!main_file)
        return report_no_memory(reporter);
    if (!choose_map_in(dropped, folder))
        return false;
    bool is_addon = os_status(main_file).kind == OS_FILE;
    if (!is_addon && !dropped->map_path)
        return report_error(reporter, IN_FILE(folder), CODE_NO_MAPS,
                            "this folder has no _main.cfg, no scenario and no map");
    dropped->addon = addon_around(&dropped->arena, is_addon ? main_file : dropped->map_path);
    /* An add-on with no map of its own is tried on the one that is shown. */
    bool is_loose = before.map_path && !addon_around(&dropped->arena, before.map_path);
    return dropped->map_path || !is_loose ||
           keep_text(dropped, before.map_path, &dropped->map_path);
}

static bool take_file(struct dropped *dropped, const char *file, struct before_drop before)
{
    if (!path_names_map(file))
        return report_error(&dropped->log.reporter, IN_FILE(file), CODE_NO_MAPS,
                            "this is not a map, a scenario or an add-on's folder");
    dropped->map_path = file;
    dropped->addon = addon_around(&dropped->arena, file);
    /* A map from elsewhere is tried with the add-on that is loaded. */
    return dropped->addon || keep_text(dropped, before.addon, &dropped->addon);
}

static bool names_addon(const struct sources *sources, const char *addon)
{
    for (size_t list = SOURCE_ADDONS; list <= SOURCE_WITH; list++)
        for (size_t i = 0; i < sources->lists[list].count; i++)
            if (path_is_same(sources->lists[list].items[i], addon, OS_FOLDER))
                return true;
    return false;
}

/* The scenario and campaign that were named went with the earlier map. */
static bool copy_workspace(struct dropped *dropped, const struct workspace *named)
{
    const struct sources *given = &named->sources;
    dropped->workspace = (struct workspace){{given->base, given->base_path, given->game_of_tables,
                                             .release = given->release, .no_cache = given->no_cache,
                                             .threads = given->threads},
                                            .is_lenient = named->is_lenient,
                                            .shown = named->shown};
    struct sources *sources = &dropped->workspace.sources;
    bool is_copied = sources_copy_lists(sources, given);
    if (is_copied && dropped->addon && !names_addon(sources, dropped->addon))
        is_copied = ARRAY_PUSH(&sources->lists[SOURCE_ADDONS], dropped->addon);
    return is_copied || report_no_memory(&dropped->log.reporter);
}

bool dropped_open(struct dropped *dropped, const char *path, struct before_drop before,
                  const struct reporter *reporter)
{
    problem_log_open(&dropped->log, reporter);
    char *real = path_resolve(&dropped->arena, path);
    if (!real)
        return file_report(path, errno, &dropped->log.reporter);
    if (strcmp(path_base_name(real), "_main.cfg") == 0)
        real[path_folder(real).size] = '\0';
    const struct sources *given = &before.named->sources;
    bool has_sources = given->base != BASE_BUNDLE || sources_name_wml(given);
    return (os_status(real).kind == OS_FOLDER ? take_folder : take_file)(dropped, real, before) &&
           copy_workspace(dropped, before.named) &&
           (has_sources ||
            sources_take_game_of(&dropped->workspace.sources,
                                 dropped->addon ? dropped->addon : dropped->map_path,
                                 &dropped->arena) ||
            report_no_memory(&dropped->log.reporter));
}

void dropped_release(struct dropped *dropped)
{
    workspace_close(&dropped->workspace);
    sources_release(&dropped->workspace.sources);
    arena_release(&dropped->arena);
}
