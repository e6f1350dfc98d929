#include "rules/load/layout.h"

#include "rules/load/locate.h"
#include "rules/tables/format.h"
#include "rules/tables/read.h"
#include "wml/paths.h"

#include <errno.h>

static const char *resolve_named(struct layout *layout, const char *path, bool is_folder,
                                 const struct reporter *reporter)
{
    const char *real = path_resolve(&layout->arena, path);
    if (real && (!is_folder || os_status(real).kind == OS_FOLDER))
        return real;
    report_error(reporter, IN_FILE(path), CODE_CANNOT_READ, "cannot read this %s: %s",
                 is_folder ? "folder" : "file", strerror(real ? ENOTDIR : errno));
    return NULL;
}

static bool open_folder(struct layout *layout, const char *real, const struct reporter *reporter)
{
    return (real && ARRAY_PUSH(&layout->open_folders, real)) || report_no_memory(reporter);
}

static bool resolve_tables(struct layout *layout, const struct reporter *reporter)
{
    const char *path = layout->sources->base_path;
    if (os_status(path).kind == OS_FOLDER)
        path = path_in_folder(&layout->arena, path, TABLES_IN_PACK, NULL);
    if (!path)
        return report_no_memory(reporter);
    layout->tables_shown = path;
    layout->tables_file = resolve_named(layout, path, false, reporter);
    if (!layout->tables_file)
        return false;
    layout->base_folder = arena_string(&layout->arena, path_folder(layout->tables_file));
    return open_folder(layout, layout->base_folder, reporter);
}

/* Tables may draw on the game's images and on ours, where those are installed. */
static bool open_installed(struct layout *layout, const struct reporter *reporter)
{
    bool failed = false;
    struct reporter listener = quiet_reporter(&failed);
    const char *folders[] = {locate_game(&layout->arena, NULL, &listener),
                             locate_bundle(&layout->arena, &listener)};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        failed = failed || (folders[i] && !ARRAY_PUSH(&layout->open_folders, folders[i]));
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
                          arena_printf(arena, "%s%s/", layout->base_folder, data), "", true};
    layout->folders.data = &layout->data;
    return open_folder(layout, layout->data.real && layout->data.shown ? layout->base_folder : NULL,
                       reporter);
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

static bool add_addon(struct layout *layout, const char *path, const struct reporter *reporter)
{
    struct wml_root root = {.real = resolve_named(layout, path, true, reporter)};
    if (!root.real)
        return false;
    struct slice folder = slice_of(path);
    while (slice_ends_with(folder, "/"))
        folder.size--;
    root.shown = arena_printf(&layout->arena, "%.*s/", (int)folder.size, folder.data);
    const char *name = arena_string(&layout->arena, folder);
    if (!root.shown || !name)
        return report_no_memory(reporter);
    /* A link's own name counts, as it would in the game's folder of add-ons. */
    name = path_base_name(name);
    if (name[0] == '.' || !name[0])
        name = path_base_name(root.real);
    root.prefix = arena_printf(&layout->arena, "~add-ons/%s/", name);
    for (size_t i = 0; root.prefix && i < layout->addons.count; i++) {
        const struct wml_root *other = &layout->addons.items[i];
        if (strcmp(other->prefix, root.prefix) == 0)
            return strcmp(other->real, root.real) == 0 ||
                   report_error(reporter, IN_FILE(path), CODE_BAD_ADDON,
                                "%s has the same name, and the game could hold only one of them",
                                other->shown);
    }
    return open_folder(layout, root.prefix && ARRAY_PUSH(&layout->addons, root) ? root.real : NULL,
                       reporter);
}

static int compare_addons(const void *left, const void *right)
{
    struct slice a = slice_of(((const struct wml_root *)left)->prefix);
    struct slice b = slice_of(((const struct wml_root *)right)->prefix);
    return slice_compare((struct slice){a.data, a.size - 1}, (struct slice){b.data, b.size - 1});
}

static bool find_under(const struct wml_root *root, const char *real, struct named_file *file)
{
    if (!root->real || !path_is_inside(real, root->real))
        return false;
    const char *rest = real + strlen(root->real);
    *file = (struct named_file){root, rest + (*rest == '/')};
    return true;
}

/* A file that lies in no add-on, and not in the game, opens its own folder to includes. */
static bool resolve_file(struct layout *layout, const char *path, struct named_file *file,
                         const struct reporter *reporter)
{
    struct arena *arena = &layout->arena;
    if (strcmp(path, "-") == 0 || os_status(path).kind == OS_PIPE)
        return report_error(
            reporter, IN_FILE(path_for_messages(path)), CODE_CANNOT_READ,
            "WML cannot come from a pipe, since its includes start from its folder");
    const char *real = resolve_named(layout, path, false, reporter);
    if (!real)
        return false;
    for (size_t i = 0; i < layout->addons.count; i++)
        if (find_under(&layout->addons.items[i], real, file))
            return true;
    if (layout->sources->base == BASE_GAME && find_under(&layout->data, real, file))
        return true;
    const char *name = path_base_name(real);
    const char *shown = strcmp(name, path_base_name(path)) == 0 ? path : real;
    struct wml_root root = {arena_string(arena, path_folder(real)),
                            arena_string(arena, slice_between(shown, path_base_name(shown))), "",
                            false};
    *file = (struct named_file){arena_copy(arena, &root, sizeof root), name};
    return open_folder(layout, file->root && root.shown ? root.real : NULL, reporter);
}

static bool resolve_lists(struct layout *layout, const struct reporter *reporter)
{
    const struct sources *sources = layout->sources;
    for (size_t i = 0; i < sources->lists[SOURCE_ADDONS].count; i++)
        if (!add_addon(layout, sources->lists[SOURCE_ADDONS].items[i], reporter))
            return false;
    array_sort(layout->addons.items, layout->addons.count, sizeof(struct wml_root), compare_addons);
    layout->folders.addons = layout->addons.items;
    layout->folders.addon_count = layout->addons.count;

    for (size_t i = 0; i < sources->lists[SOURCE_RULES].count; i++) {
        struct named_file file;
        if (!resolve_file(layout, sources->lists[SOURCE_RULES].items[i], &file, reporter))
            return false;
        if (!ARRAY_PUSH(&layout->rules, file))
            return report_no_memory(reporter);
    }
    for (size_t i = 0; i < sources->lists[SOURCE_IMAGES].count; i++) {
        const char *real =
            resolve_named(layout, sources->lists[SOURCE_IMAGES].items[i], true, reporter);
        if (!real ||
            !open_folder(layout, ARRAY_PUSH(&layout->image_folders, real) ? real : NULL, reporter))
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
        return "; a campaign's macros need --campaign ID, and an add-on's need --addon DIR";
    return NULL;
}

bool layout_resolve(struct layout *layout, const struct sources *sources,
                    const struct reporter *reporter)
{
    *layout =
        (struct layout){.sources = sources, .folders.where_macros_are = where_macros_are(sources)};
    if (!resolve_base(layout, reporter) || !resolve_version(layout, reporter) ||
        !resolve_lists(layout, reporter) ||
        (sources->scenario_file &&
         !resolve_file(layout, sources->scenario_file, &layout->last_file, reporter)))
        return false;
    /* With no base, {folder/file} starts from the folder of the user's first file. */
    if (!layout->folders.data)
        layout->folders.data =
            layout->rules.count ? layout->rules.items[0].root : layout->last_file.root;
    return true;
}

void layout_release(struct layout *layout)
{
    free(layout->addons.items);
    free(layout->rules.items);
    free(layout->image_folders.items);
    free(layout->open_folders.items);
    arena_release(&layout->arena);
}

const char *layout_binary_path(struct layout *layout, struct slice path, bool *failed)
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
        const struct wml_root *root = wml_path_root(&layout->folders, &rest);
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
