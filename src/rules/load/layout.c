#include "rules/load/layout.h"

#include "rules/installs/locate.h"
#include "rules/tables/format.h"
#include "rules/tables/read.h"
#include "wml/paths.h"

#include <errno.h>

const char *layout_resolve_named(struct layout *layout, const char *path, bool is_folder,
                                 const struct reporter *reporter)
{
    const char *real = path_resolve(&layout->arena, path);
    if (real && (!is_folder || os_status(real).kind == OS_FOLDER))
        return real;
    report_error(reporter, IN_FILE(path), CODE_CANNOT_READ, "cannot read this %s: %s",
                 is_folder ? "folder" : "file", strerror(real ? ENOTDIR : errno));
    return NULL;
}

bool layout_open(struct layout *layout, const char *real, enum owner owner, const char *addon)
{
    return real && ARRAY_RESERVE(&layout->open_folders, 1) &&
           ARRAY_PUSH(&layout->open_roles, (struct open_role){owner, addon}) &&
           ARRAY_PUSH(&layout->open_folders, real);
}

static bool open_folder(struct layout *layout, const char *real, enum owner owner,
                        const struct reporter *reporter)
{
    return layout_open(layout, real, owner, NULL) || report_no_memory(reporter);
}

static bool resolve_tables(struct layout *layout, const struct reporter *reporter)
{
    const char *path = layout->sources->base_path;
    if (os_status(path).kind == OS_FOLDER)
        path = path_in_folder(&layout->arena, path, TABLES_IN_PACK, NULL);
    if (!path)
        return report_no_memory(reporter);
    layout->tables_shown = path;
    layout->tables_file = layout_resolve_named(layout, path, false, reporter);
    if (!layout->tables_file)
        return false;
    layout->base_folder = arena_string(&layout->arena, path_folder(layout->tables_file));
    return open_folder(layout, layout->base_folder, OWNER_BASE, reporter);
}

/* Tables may draw on the game's images and on ours, where those are installed. */
static bool open_installed(struct layout *layout, const struct reporter *reporter)
{
    struct arena *arena = &layout->arena;
    const char *named = layout->sources->game_of_tables;
    if (named && (!(named = locate_game(arena, named, reporter)) ||
                  !open_folder(layout, named, OWNER_BASE, reporter)))
        return false;
    struct installs installs = {0};
    locate_all_games(&installs);
    bool failed = installs.lacks_memory;
    for (size_t i = 0; i < installs.found.count; i++)
        failed |=
            !layout_open(layout, arena_string(arena, slice_of(installs.found.items[i].folder)),
                         OWNER_BASE, NULL);
    installs_release(&installs);
    struct reporter listener = quiet_reporter(&failed);
    const char *bundle = locate_bundle(arena, &listener);
    failed = failed || (bundle && !layout_open(layout, bundle, OWNER_BASE, NULL));
    return !failed || report_no_memory(reporter);
}

static bool resolve_base(struct layout *layout, const struct reporter *reporter)
{
    const struct sources *sources = layout->sources;
    struct arena *arena = &layout->arena;
    if (sources->base == BASE_BARE)
        return true;
    if (sources->base == BASE_TABLES)
        return resolve_tables(layout, reporter) && open_installed(layout, reporter);
    bool is_game = sources->base == BASE_GAME;
    layout->base_folder =
        is_game ? locate_game(arena, sources->base_path, reporter) : locate_bundle(arena, reporter);
    if (!layout->base_folder)
        return false;
    const char *data = is_game ? "/data" : "";
    layout->data =
        (struct wml_root){arena_printf(arena, "%s%s", layout->base_folder, data),
                          arena_printf(arena, "%s%s/", layout->base_folder, data), "", OWNER_BASE};
    layout->folders.data = &layout->data;
    return open_folder(layout, layout->data.real && layout->data.shown ? layout->base_folder : NULL,
                       OWNER_BASE, reporter);
}

static bool resolve_version(struct layout *layout, const struct reporter *reporter)
{
    const struct sources *sources = layout->sources;
    layout->version =
        sources->base == BASE_GAME
            ? game_version_of_folder(layout->base_folder)
            : game_version_usual(layout->tables_file ? tables_release(layout->tables_file)
                                                     : RELEASE_1_16);
    enum release asked = layout->version.release;
    if (sources->release && !release_parse(slice_of(sources->release), &asked))
        return report_error(reporter, NULL, CODE_USAGE, "--release takes %s, not '%s'",
                            RELEASE_NAMES, sources->release);
    if (asked != layout->version.release)
        layout->version = game_version_usual(asked);
    return true;
}

static bool find_under(const struct wml_root *root, const char *real, struct named_file *file)
{
    if (!root->real || !path_is_inside(real, root->real))
        return false;
    const char *rest = real + strlen(root->real);
    *file = (struct named_file){root, rest + (*rest == '/'), real, NULL};
    return true;
}

/* A file that lies in no add-on, and not in the game, opens its own folder to includes. False when
 * memory runs out. */
static bool find_root(struct layout *layout, const char *path, const char *real,
                      struct named_file *file)
{
    struct arena *arena = &layout->arena;
    for (size_t i = 0; i < layout->addons.all.count; i++)
        if (find_under(&layout->addons.all.items[i]->root, real, file))
            return true;
    if (layout->sources->base == BASE_GAME && find_under(&layout->data, real, file))
        return true;
    const char *name = path_base_name(real);
    const char *shown = strcmp(name, path_base_name(path)) == 0 ? path : real;
    struct wml_root root = {arena_string(arena, path_folder(real)),
                            arena_string(arena, slice_between(shown, path_base_name(shown))), "",
                            OWNER_USER};
    *file = (struct named_file){arena_copy(arena, &root, sizeof root), name, real, NULL};
    return file->root && root.shown && layout_open(layout, root.real, OWNER_USER, NULL);
}

static bool resolve_file(struct layout *layout, const char *path, struct named_file *file,
                         const struct reporter *reporter)
{
    if (strcmp(path, "-") == 0 || os_status(path).kind == OS_PIPE)
        return report_error(
            reporter, IN_FILE(path_for_messages(path)), CODE_CANNOT_READ,
            "WML cannot come from a pipe, since its includes start from its folder");
    const char *real = layout_resolve_named(layout, path, false, reporter);
    if (!real)
        return false;
    if (find_root(layout, path, real, file))
        file->shown = arena_printf(&layout->arena, "%s%s", file->root->shown, file->path);
    return file->shown || report_no_memory(reporter);
}

/* 1.18's editor saves scenarios/ID.cfg and maps/ID.map, and these are passed on without the rest of
 * their add-on. */
static bool open_maps_beside(struct layout *layout, const struct reporter *reporter)
{
    const struct wml_root *root = layout->last_file.root;
    if (root->prefix[0] || strcmp(path_base_name(root->real), "scenarios") != 0)
        return true;
    struct slice parent = path_folder(root->real);
    const char *maps = arena_printf(&layout->arena, "%.*s/maps", (int)parent.size, parent.data);
    if (maps && os_link_status(maps).kind != OS_FOLDER)
        return true;
    layout->maps_beside = maps;
    return open_folder(layout, maps, OWNER_USER, reporter);
}

static bool resolve_lists(struct layout *layout, const struct reporter *reporter)
{
    const struct sources *sources = layout->sources;
    for (size_t i = 0; i < sources->lists[SOURCE_RULES].count; i++) {
        struct named_file file = {0};
        if (!resolve_file(layout, sources->lists[SOURCE_RULES].items[i], &file, reporter))
            return false;
        if (!ARRAY_PUSH(&layout->rules, file))
            return report_no_memory(reporter);
    }
    for (size_t i = 0; i < sources->lists[SOURCE_IMAGES].count; i++) {
        const char *real =
            layout_resolve_named(layout, sources->lists[SOURCE_IMAGES].items[i], true, reporter);
        if (!real || !open_folder(layout, ARRAY_PUSH(&layout->image_folders, real) ? real : NULL,
                                  OWNER_USER, reporter))
            return false;
        if (strcmp(path_base_name(real), "terrain") == 0)
            report_warning(reporter, IN_FILE(sources->lists[SOURCE_IMAGES].items[i]),
                           CODE_IMAGES_FOLDER,
                           "--images takes the folder that holds terrain/, which is one level up");
    }
    return true;
}

static const char *where_macros_are(const struct sources *sources)
{
    if (sources->base == BASE_BUNDLE)
        return "; if it is one of Wesnoth's, add --game";
    if (sources->base == BASE_TABLES)
        return "; tables hold no macros";
    if (sources->base == BASE_GAME && sources->scenario_file && !sources->campaign)
        return "; if it is an add-on's, give --addon DIR, and if it is a campaign's, --campaign ID";
    return NULL;
}

static bool find_addon(void *layout, struct inputs *inputs, struct slice name,
                       const struct wml_root **root)
{
    const struct addon *addon;
    bool has_looked = addons_find(layout, inputs, name, &addon);
    *root = addon ? &addon->root : NULL;
    return has_looked;
}

bool layout_resolve(struct layout *layout, const struct sources *sources,
                    const struct reporter *reporter)
{
    *layout = (struct layout){
        .sources = sources,
        .folders = {NULL, find_addon, layout, &layout->addons.names, where_macros_are(sources)}};
    if (!resolve_base(layout, reporter) || !resolve_version(layout, reporter) ||
        !addons_resolve(layout, reporter) || !resolve_lists(layout, reporter) ||
        (sources->scenario_file &&
         (!resolve_file(layout, sources->scenario_file, &layout->last_file, reporter) ||
          !open_maps_beside(layout, reporter))))
        return false;
    /* With no base, {folder/file} starts from the folder of the user's first file. */
    if (!layout->folders.data)
        layout->folders.data =
            layout->rules.count ? layout->rules.items[0].root : layout->last_file.root;
    return true;
}

void layout_release(struct layout *layout)
{
    addons_release(&layout->addons);
    free(layout->open_roles.items);
    free(layout->rules.items);
    free(layout->image_folders.items);
    free(layout->open_folders.items);
    arena_release(&layout->arena);
}

const char *layout_binary_path(struct layout *layout, struct inputs *inputs, struct slice path,
                               bool *failed)
{
    if (slice_find(path, ".."))
        return NULL;
    struct buffer clean = {0};
    wml_path_append(&clean, path);
    const char *start = layout->sources->base == BASE_GAME ? layout->base_folder : NULL;
    struct slice rest = buffer_slice(&clean);
    if (slice_starts_with(rest, "data/add-ons/")) {
        clean.data[strlen("data")] = '~';
        rest = slice_from(rest, strlen("data"));
        const struct wml_root *root;
        *failed |= !wml_path_root(&layout->folders, inputs, &rest, &root);
        start = root ? root->real : NULL;
    }
    const char *folder = start
                             ? arena_printf(&layout->arena, "%s%s%.*s", start, rest.size ? "/" : "",
                                            (int)rest.size, rest.size ? rest.data : "")
                             : NULL;
    *failed = *failed || clean.failed || (start && !folder);
    buffer_release(&clean);
    return folder;
}
