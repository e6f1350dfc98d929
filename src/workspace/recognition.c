#include "workspace/recognition.h"

#include "base/disk/folders.h"
#include "base/limits.h"
#include "base/text/label.h"
#include "image/finder.h"
#include "map/terrain.h"
#include "rules/installs/game_version.h"
#include "rules/load/addons/addons.h"
#include "rules/load/scenario_tags.h"
#include "tiled/format.h"

#include <stdio.h>

/* Deep enough for a user folder's data/add-ons/NAME, and for an application of macOS. */
enum { DEEPEST_SEARCH = 3 };

const char *const use_names[USE_COUNT] = {"game",   "addon", "images", "rules",
                                          "tables", "map",   "maps"};

struct search {
    struct recognition *recognition;
    struct arena *arena;
    bool lacks_memory;
};

static bool file_has_any(const char *path, const char *const *words, size_t count,
                         bool *lacks_memory)
{
    struct buffer text = {0};
    bool has = file_peek(path, LIMIT_FILE_BYTES, &text) != 0;
    for (size_t i = 0; i < count; i++)
        has = has || slice_find(buffer_slice(&text), words[i]);
    *lacks_memory |= text.failed;
    buffer_release(&text);
    return has;
}

static bool is_plain_map(const char *path)
{
    return path_has_ending(path, ".map") || path_is_tiled_map(path);
}

bool path_names_map(const char *path)
{
    return is_plain_map(path) || path_is_map(path) || path_has_ending(path, ".cfg") ||
           path_has_ending(path, ".xml");
}

bool file_holds_map(const char *path, bool *lacks_memory)
{
    static const char *const keys[] = {"map_data", "map_file", "map_generation",
                                       "scenario_generation"};
    return path_has_ending(path, ".cfg") ? file_has_any(path, keys, COUNT_OF(keys), lacks_memory)
                                         : is_plain_map(path);
}

bool file_holds_scenario(const char *path, bool *lacks_memory)
{
    static const char *const tags[] = {SCENARIO_TAGS};
    struct buffer text = {0};
    *lacks_memory |= file_load(path, NULL, LIMIT_FILE_BYTES, &text) == ENOMEM;
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        is_found = is_found || slice_find(buffer_slice(&text), label_printf("[%s]", tags[i]).text);
    buffer_release(&text);
    return is_found;
}

/* A map starts with a code, perhaps after a label, or with the old header. */
bool file_starts_as_map(const char *path, bool *lacks_memory)
{
    struct buffer text = {0};
    *lacks_memory |= file_load(path, NULL, LIMIT_FILE_BYTES, &text) == ENOMEM;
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

static void add(struct search *search, struct usable usable)
{
    search->lacks_memory |= !usable.path || !ARRAY_PUSH(&search->recognition->found, usable);
}

static bool holds(struct search *search, const char *folder, const char *name)
{
    const char *path = path_in_folder(search->arena, folder, name, NULL);
    search->lacks_memory |= !path;
    return path && !os_status(path).error;
}

static struct listing list(struct search *search, const char *folder)
{
    struct listing listing;
    search->lacks_memory |= folder_list(folder, search->arena, &listing) == ENOMEM;
    return listing;
}

static bool is_searched(const struct listed *entry)
{
    return entry->kind == OS_FOLDER && entry->name[0] != '.';
}

static void find_games_and_addons(struct search *search, const char *folder, int depth)
{
    if (holds(search, folder, "data/_main.cfg")) {
        const char *real = path_resolve(search->arena, folder);
        struct game_version version = game_version_of_folder(real ? real : folder);
        add(search,
            (struct usable){USE_GAME, folder, arena_string(search->arena, slice_of(version.text))});
    } else if (folder_is_addon(folder)) {
        add(search, (struct usable){USE_ADDON, folder, NULL});
    } else if (depth < DEEPEST_SEARCH) {
        struct listing listing = list(search, folder);
        for (size_t i = 0; i < listing.count; i++)
            if (is_searched(&listing.items[i]))
                find_games_and_addons(search, listing.items[i].path, depth + 1);
    }
}

static bool is_map(struct search *search, const char *path)
{
    return file_holds_map(path, &search->lacks_memory);
}

static bool is_image(struct search *search, const char *path)
{
    (void)search;
    return image_has_ending(path);
}

static bool has_file(struct search *search, const char *folder, int depth,
                     bool (*fits)(struct search *search, const char *path))
{
    struct listing listing = list(search, folder);
    for (size_t i = 0; i < listing.count; i++) {
        const struct listed *entry = &listing.items[i];
        if (entry->kind == OS_FILE ? fits(search, entry->path)
                                   : is_searched(entry) && depth < DEEPEST_SEARCH &&
                                         has_file(search, entry->path, depth + 1, fits))
            return true;
    }
    return false;
}

/* Rules at the top, with their images and maps. */
static void find_loose_files(struct search *search, const char *folder)
{
    struct listing listing = list(search, folder);
    for (size_t i = 0; i < listing.count; i++) {
        const struct listed *entry = &listing.items[i];
        if (entry->kind == OS_FILE && entry->name[0] != '.' &&
            path_has_ending(entry->name, ".cfg") && !is_map(search, entry->path))
            add(search, (struct usable){USE_RULES, entry->path, NULL});
    }
    if (holds(search, folder, "images/terrain"))
        add(search, (struct usable){USE_IMAGES,
                                    path_in_folder(search->arena, folder, "images", NULL), NULL});
    else if (holds(search, folder, "terrain") && has_file(search, folder, 0, is_image))
        add(search, (struct usable){USE_IMAGES, folder, NULL});
    if (has_file(search, folder, 0, is_map))
        add(search, (struct usable){USE_MAPS, folder, NULL});
}

static void recognise_folder(struct search *search, const char *folder)
{
    struct recognition *recognition = search->recognition;
    if (strcmp(path_base_name(folder), "data") == 0 && folder_is_addon(folder)) {
        recognition->home = "wesnoth";
        return;
    }
    find_games_and_addons(search, folder, 0);
    if (!recognition->found.count)
        find_loose_files(search, folder);
    if (!recognition->found.count && has_file(search, folder, 0, is_image))
        recognition->home = strcmp(path_base_name(folder), "terrain") ? "images/terrain" : "images";
}

static void recognise_file(struct search *search, const char *path)
{
    static const char *const tables_root[] = {"<terrac-tables"};
    bool is_xml = path_has_ending(path, ".xml");
    if (is_xml && file_has_any(path, tables_root, 1, &search->lacks_memory))
        add(search, (struct usable){USE_TABLES, path, NULL});
    else if (is_xml || is_map(search, path))
        add(search, (struct usable){USE_MAP, path, NULL});
    else if (path_has_ending(path, ".cfg"))
        add(search, (struct usable){USE_RULES, path, NULL});
    else if (image_has_ending(path))
        search->recognition->home = "images/terrain";
}

bool recognise(struct recognition *recognition, const char *path, const struct reporter *reporter)
{
    struct search search = {recognition, &recognition->arena, false};
    struct os_status status = os_status(path);
    if (status.error)
        return file_report(path, status.error, reporter);
    (status.kind == OS_FOLDER ? recognise_folder : recognise_file)(&search, path);
    if (search.lacks_memory)
        return report_no_memory(reporter);
    if (recognition->found.count || recognition->home)
        return true;
    if (status.kind == OS_FOLDER)
        return report_error(reporter, IN_FILE(path), CODE_CANNOT_READ,
                            "this folder is neither the game, which has data/_main.cfg, nor an "
                            "add-on, which has _main.cfg, and it has no rules, maps or images");
    return report_error(reporter, IN_FILE(path), CODE_CANNOT_READ, "%s",
                        path_has_ending(path, ".zip")
                            ? "this is an archive; unpack it, and give its folder"
                            : "this is no map (.map, .tmx, .tmj, .xml), WML (.cfg) or image (.png, "
                              ".webp, .jpg)");
}

void recognition_release(struct recognition *recognition)
{
    free(recognition->found.items);
    arena_release(&recognition->arena);
}
