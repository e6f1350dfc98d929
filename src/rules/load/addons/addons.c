#include "rules/load/addons/addons.h"

#include "base/disk/folders.h"
#include "base/hash.h"
#include "base/text/suggest.h"
#include "rules/installs/locate.h"
#include "rules/load/addons/addon_name.h"
#include "rules/load/layout.h"
#include "wml/paths.h"

#include <stdio.h>

/* A scenario's file lies at most this many folders deep in its add-on. */
enum { DEEPEST_SCENARIO = 6 };

static const struct addon *known_addon(const struct addons *addons, struct slice name)
{
    uint32_t number = names_find(&addons->names, name);
    return number == NO_NAME ? NULL : addons->by_name.items[number];
}

static bool add_name(struct addons *addons, struct slice name, const struct addon *addon)
{
    return known_addon(addons, name) ||
           (ARRAY_RESERVE(&addons->by_name, 1) && names_intern(&addons->names, name) != NO_NAME &&
            ARRAY_PUSH(&addons->by_name, addon));
}

/* NULL when memory runs out, which a NULL in `addon` also stands for. */
static const struct addon *mount(struct layout *layout, struct addon addon)
{
    struct addons *addons = &layout->addons;
    if (!addon.name || !addon.root.shown)
        return NULL;
    addon.root.prefix = arena_printf(&layout->arena, "~add-ons/%s/", addon.name);
    const struct addon *kept = arena_copy(&layout->arena, &addon, sizeof addon);
    return addon.root.prefix && kept && ARRAY_PUSH(&addons->all, kept) &&
                   add_name(addons, slice_of(addon.name), kept) &&
                   layout_open(layout, addon.root.real, addon.root.owner, addon.name)
               ? kept
               : NULL;
}

static bool is_shelf(const char *folder)
{
    return strcmp(path_base_name(folder), "add-ons") == 0;
}

/* Notes the folder that holds `path`, if that is a shelf. False when memory runs out. */
static bool note_shelf(struct layout *layout, const char *path, bool *is_installed)
{
    const char *folder = arena_string(&layout->arena, path_folder(path));
    const char *real = folder ? path_resolve(&layout->arena, folder) : NULL;
    if (!real)
        return folder && errno != ENOMEM;
    if (!is_shelf(real) && !is_shelf(folder))
        return true;
    *is_installed = true;
    return names_intern(&layout->addons.neighbour_shelves, slice_of(real)) != NO_NAME;
}

/* `path` has no slash at its end. Fills in the names. False when memory runs out. */
static bool name_addon(struct layout *layout, const char *path, struct addon *addon)
{
    /* A link's own name counts, as it would in the game's folder of add-ons. */
    const char *name = path_base_name(path);
    bool has_own_name = name[0] && name[0] != '.';
    bool is_installed = false;
    if (!note_shelf(layout, addon->root.real, &is_installed) ||
        (has_own_name && !note_shelf(layout, path, &is_installed)))
        return false;
    const char *real_name = path_base_name(addon->root.real);
    bool is_respelt = OS_IGNORES_CASE && slice_is_in_any_case(slice_of(name), real_name);
    addon->folder_name = has_own_name && !is_respelt ? name : real_name;
    addon->name =
        addon_own_name(&layout->arena, addon->root.real, addon->folder_name, is_installed);
    addon->root.shown = arena_printf(&layout->arena, "%s/", path);
    return addon->name && addon->root.shown;
}

/* Whether the name that was found in an add-on's paths is that of another folder which the user
 * named. Those paths then lead to the other one. */
static bool names_another_folder(const struct sources *sources, const struct addon *addon)
{
    static const enum source_list lists[] = {SOURCE_ADDONS, SOURCE_WITH};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < sources->lists[lists[list]].count; i++) {
            struct slice rest = slice_of(sources->lists[lists[list]].items[i]);
            struct slice last = {0};
            for (struct slice part; slice_next_item(&rest, '/', &part);)
                last = part;
            if (slice_is(last, addon->name))
                return true;
        }
    }
    return false;
}

static bool add_folder(struct layout *layout, const char *given, struct addon addon,
                       const struct reporter *reporter)
{
    addon.root.real = layout_resolve_named(layout, given, true, reporter);
    if (!addon.root.real)
        return false;
    struct slice folder = slice_of(given);
    while (slice_ends_with(folder, "/"))
        folder.size--;
    const char *path = arena_string(&layout->arena, folder);
    if (!path || !name_addon(layout, path, &addon))
        return report_no_memory(reporter);
    if (strcmp(addon.name, addon.folder_name) != 0 && names_another_folder(layout->sources, &addon))
        addon.name = addon.folder_name;
    const struct addon *other = known_addon(&layout->addons, slice_of(addon.name));
    if (!other)
        return mount(layout, addon) || report_no_memory(reporter);
    return strcmp(other->root.real, addon.root.real) == 0 || addon.role != ADDON_NAMED ||
           report_error(reporter, IN_FILE(given), CODE_BAD_ADDON,
                        "%s has the same name, and the game could hold only one of them",
                        other->root.shown);
}

/* Leaves `path` alone if no shelf has it. False when memory runs out. */
static bool find_on_shelves(struct arena *arena, const struct names *shelves, const char *name,
                            const char **path)
{
    for (uint32_t i = 0; !*path && i < names_count(shelves); i++) {
        const char *folder = path_in_folder(arena, names_text(shelves, i), name, NULL);
        if (!folder)
            return false;
        *path = os_status(folder).kind == OS_FOLDER ? folder : NULL;
    }
    return true;
}

static void offer_installed(struct layout *layout, struct suggestion *suggestion)
{
    const struct names *shelves = &layout->addons.player_shelves;
    for (uint32_t i = 0; i < names_count(shelves); i++) {
        struct listing listing;
        folder_list(names_text(shelves, i), &layout->arena, &listing);
        for (size_t j = 0; j < listing.count; j++)
            suggestion_offer(suggestion, slice_of(listing.items[j].name));
    }
}

static bool report_not_installed(struct layout *layout, const char *name,
                                 const struct reporter *reporter)
{
    const char *ours = release_name(layout->version.release);
    for (enum release release = 0; release < RELEASE_COUNT; release++) {
        struct names shelves = {0};
        const char *path = NULL;
        bool looked = installs_find_addon_folders(&shelves, release) &&
                      find_on_shelves(&layout->arena, &shelves, name, &path);
        names_release(&shelves);
        if (!looked)
            return report_no_memory(reporter);
        if (path)
            return report_error(reporter, IN_FILE(name), CODE_CANNOT_READ,
                                "this add-on is installed for Wesnoth %s, not %s; give --game=%s, "
                                "or name its folder, %s",
                                release_name(release), ours, release_name(release), path);
    }
    struct suggestion suggestion = suggestion_for(slice_of(name));
    offer_installed(layout, &suggestion);
    return report_error(reporter, IN_FILE(name), CODE_CANNOT_READ,
                        "cannot read this folder: there is none here, and no add-on of this name "
                        "is installed%s",
                        suggestion.nearest[0] ? suggestion_hint(&suggestion)
                                              : "; 'terrac list addons' shows those that are");
}

static bool add_named(struct layout *layout, const char *given, enum owner owner,
                      const struct reporter *reporter)
{
    struct addon addon = {.root.owner = owner, .role = ADDON_NAMED};
    struct os_status status = os_status(given);
    if (status.kind == OS_FILE && path_has_ending(given, ".cfg"))
        return report_error(reporter, IN_FILE(given), CODE_CANNOT_READ,
                            "an add-on is a folder; name the one that holds its _main.cfg, or give "
                            "a single file to --rules");
    if (strchr(given, '/') || status.kind == OS_FOLDER || (status.error && status.error != ENOENT))
        return add_folder(layout, given, addon, reporter);
    const char *path = NULL;
    if (!find_on_shelves(&layout->arena, &layout->addons.player_shelves, given, &path))
        return report_no_memory(reporter);
    if (!path && status.error)
        return report_not_installed(layout, given, reporter);
    return add_folder(layout, path ? path : given, addon, reporter);
}

bool folder_is_addon(const char *folder)
{
    char path[OS_PATH_BYTES];
    return snprintf(path, sizeof path, "%s/_main.cfg", folder) < OS_PATH_BYTES &&
           os_status(path).kind == OS_FILE;
}

/* The add-on that holds a file: the folder on a shelf, or else the nearest with a _main.cfg and
 * none right above it. NULL in a game's data. False when memory runs out. */
static bool find_around(struct arena *arena, const char *real, const char **around)
{
    const char *below = NULL;
    *around = NULL;
    for (int depth = 0; depth <= DEEPEST_SCENARIO; depth++) {
        const char *folder = arena_string(arena, path_folder(below ? below : real));
        if (!folder)
            return false;
        if (below && is_shelf(folder)) {
            *around = below;
            break;
        }
        bool has_main = folder_is_addon(folder);
        if (has_main && strcmp(path_base_name(folder), "data") == 0) {
            *around = NULL;
            break;
        }
        if (has_main && (!*around || *around == below))
            *around = folder;
        below = folder;
    }
    return true;
}

/* `around` in the words that the user chose for the file, where those still hold it. */
static const char *as_named(struct arena *arena, const char *file, const char *real,
                            const char *around)
{
    struct slice start = slice_of(file);
    const char *rest = real + strlen(around);
    if (!slice_ends_with(start, rest))
        return around;
    start.size -= strlen(rest);
    const char *path = arena_string(arena, start);
    return !path || path_is_same(path, around, OS_FOLDER) ? path : around;
}

const char *addon_around(struct arena *arena, const char *file)
{
    const char *real = path_resolve(arena, file);
    const char *around;
    return real && find_around(arena, real, &around) && around ? as_named(arena, file, real, around)
                                                               : NULL;
}

const struct addon *addons_holding(const struct addons *addons, const char *real)
{
    for (size_t i = 0; i < addons->all.count; i++)
        if (path_is_inside(real, addons->all.items[i]->root.real))
            return addons->all.items[i];
    return NULL;
}

static bool add_around_scenario(struct layout *layout, const struct reporter *reporter)
{
    const char *file = layout->sources->scenario_file;
    if (!file || layout->sources->file_is_any_wml || os_status(file).kind != OS_FILE)
        return true;
    const char *real = path_resolve(&layout->arena, file);
    if (!real)
        return errno != ENOMEM || report_no_memory(reporter);
    if (addons_holding(&layout->addons, real))
        return true;
    const char *around;
    if (!find_around(&layout->arena, real, &around))
        return report_no_memory(reporter);
    if (!around)
        return true;
    const char *path = as_named(&layout->arena, file, real, around);
    struct addon addon = {.root.owner = OWNER_USER, .role = ADDON_AROUND_SCENARIO};
    return path ? add_folder(layout, path, addon, reporter) : report_no_memory(reporter);
}

/* A game has the add-ons of its own release. Any other base may use those of all. */
static bool find_player_shelves(struct layout *layout)
{
    struct names *shelves = &layout->addons.player_shelves;
    bool found = installs_find_addon_folders(shelves, layout->version.release);
    for (enum release release = 0; layout->sources->base != BASE_GAME && release < RELEASE_COUNT;
         release++)
        found = found && installs_find_addon_folders(shelves, release);
    return found;
}

bool addons_resolve(struct layout *layout, const struct reporter *reporter)
{
    const struct sources *sources = layout->sources;
    if ((sources_name_wml(sources) || sources->scenario_file) && !find_player_shelves(layout))
        return report_no_memory(reporter);
    for (size_t i = 0; i < sources->lists[SOURCE_ADDONS].count; i++)
        if (!add_named(layout, sources->lists[SOURCE_ADDONS].items[i], OWNER_USER, reporter))
            return false;
    for (size_t i = 0; i < sources->lists[SOURCE_WITH].count; i++)
        if (!add_named(layout, sources->lists[SOURCE_WITH].items[i], OWNER_WITH, reporter))
            return false;
    return add_around_scenario(layout, reporter);
}

void addons_release(struct addons *addons)
{
    free(addons->all.items);
    free(addons->by_name.items);
    names_release(&addons->names);
    names_release(&addons->neighbour_shelves);
    names_release(&addons->player_shelves);
}

/* One that never spells out its name is known only by its folder, such as Kit-master. It may be a
 * library, or have its name in a macro. */
static const struct addon *named_after(const struct addons *addons, struct slice name)
{
    for (size_t i = 0; i < addons->all.count; i++) {
        const struct addon *addon = addons->all.items[i];
        if (addon->role != ADDON_FOUND && strcmp(addon->name, addon->folder_name) == 0 &&
            addon_name_is_copied_as(name, addon->folder_name))
            return addon;
        if (addon->role == ADDON_NAMED && addon_name_is_stem(name, addon->folder_name) &&
            (addon->root.owner == OWNER_WITH || !folder_is_addon(addon->root.real)))
            return addon;
    }
    return NULL;
}

/* The player's own links may lead anywhere. A link on another shelf may be a stranger's. */
static bool look_on_shelf(struct layout *layout, struct inputs *inputs, const char *shelf,
                          struct slice name, const struct addon **addon)
{
    struct arena *arena = &layout->arena;
    const char *path = arena_printf(arena, "%s/%.*s", shelf, SLICE_ARGS(name));
    if (!path)
        return false;
    bool is_players = names_find(&layout->addons.player_shelves, slice_of(shelf)) != NO_NAME;
    const char *real = path_exact_status(path).kind == OS_FOLDER ? path_resolve(arena, path) : "";
    if (!real)
        return false;
    if (real[0] && (is_players || (path_is_inside(real, shelf) && strcmp(real, shelf) != 0))) {
        struct wml_root root = {real, arena_printf(arena, "%s/", path), .owner = OWNER_WITH};
        const char *own_name = path_base_name(path);
        *addon = mount(layout, (struct addon){root, own_name, own_name, ADDON_FOUND});
        inputs->within = layout_confinement(layout);
        if (!*addon)
            return false;
    }
    return inputs_look(inputs, path) != NULL;
}

bool addons_find(struct layout *layout, struct inputs *inputs, struct slice name,
                 const struct addon **addon)
{
    struct addons *addons = &layout->addons;
    *addon = known_addon(addons, name);
    if (*addon || wml_path_refusal(name) || slice_find(name, "/") || slice_is(name, "."))
        return true;
    const struct names *shelves[] = {&addons->neighbour_shelves, &addons->player_shelves};
    /* What the user names comes before an installed copy. */
    const struct addon *named = named_after(addons, name);
    if (named) {
        *addon = named;
        return add_name(addons, name, named);
    }
    for (size_t kind = 0; kind < COUNT_OF(shelves); kind++)
        for (uint32_t i = 0; !*addon && i < names_count(shelves[kind]); i++)
            if (!look_on_shelf(layout, inputs, names_text(shelves[kind], i), name, addon))
                return false;
    return true;
}

uint64_t addons_digest(const struct addons *addons, uint64_t seed)
{
    const struct names *lists[] = {&addons->names, &addons->neighbour_shelves,
                                   &addons->player_shelves};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (uint32_t i = 0; i < names_count(lists[list]); i++)
            seed = hash_text(names_text(lists[list], i), seed);
        seed = hash_text(NULL, seed);
    }
    return seed;
}
