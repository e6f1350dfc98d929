#include "rules/load/addons/addon_trees.h"

#include "base/disk/spelling.h"

enum { MOST_DEPENDENCIES = 1000 };

struct hearing {
    const struct reporter *reporter;
    const struct addon *addon;
    bool is_optional, has_failed;
};

/* As in the game, an add-on with an error is reported and left out, unless the user named it. The
 * warnings of one that is not the user's are not theirs to mend. */
static void hear(void *context, const struct diagnostic *diagnostic)
{
    struct hearing *hearing = context;
    if (diagnostic->severity != SEVERITY_ERROR) {
        if (hearing->addon->root.owner == OWNER_USER)
            report_forward(hearing->reporter, diagnostic);
    } else if (hearing->is_optional && diagnostic->code != CODE_NO_MEMORY &&
               diagnostic->code != CODE_LIMIT) {
        report_warning(hearing->reporter, diagnostic->at, CODE_LEFT_OUT,
                       "the add-on %s is left out: %s", hearing->addon->name, diagnostic->message);
    } else {
        hearing->has_failed = true;
        report_forward(hearing->reporter, diagnostic);
    }
}

static bool catch_up(struct addon_trees *addons)
{
    const struct addons *known = &addons->layout->addons;
    while (addons->all.count < known->all.count)
        if (!ARRAY_PUSH(&addons->all,
                        (struct addon_tree){.addon = known->all.items[addons->all.count]}))
            return report_no_memory(addons->how->reporter);
    return true;
}

/* NULL when memory runs out. */
static const struct input *look_in(struct addon_trees *addons, const struct addon *addon,
                                   const char *name)
{
    const char *path = path_in_folder(&addons->layout->arena, addon->root.real, name, NULL);
    return path ? inputs_look(addons->inputs, path) : NULL;
}

static bool want_dependencies(struct addon_trees *addons, struct slice names, const char *file)
{
    int count = 0;
    for (struct slice name; slice_next_item(&names, ',', &name);) {
        if (++count > MOST_DEPENDENCIES)
            return report_error(addons->how->reporter, IN_FILE(file), CODE_LIMIT,
                                "this file names more than the limit of %d dependencies",
                                MOST_DEPENDENCIES);
        const struct addon *addon;
        if (!addons_find(addons->layout, addons->inputs, name, &addon))
            return report_no_memory(addons->how->reporter);
        if (!catch_up(addons))
            return false;
        for (size_t i = 0; addon && addon->role == ADDON_FOUND && i < addons->all.count; i++)
            addons->all.items[i].is_dependency |= addons->all.items[i].addon == addon;
    }
    return true;
}

/* An author's copy declares them in _server.pbl, and a downloaded one in _info.cfg. The first holds
 * a password, so no message may quote it. */
static bool read_dependencies(struct addon_trees *addons, const struct addon *addon)
{
    const struct reporter *reporter = addons->how->reporter;
    const struct input *file = look_in(addons, addon, "_server.pbl");
    if (file && file->kind == INPUT_MISSING)
        file = look_in(addons, addon, "_info.cfg");
    if (!file)
        return report_no_memory(reporter);
    if (file->kind == INPUT_MISSING || file->kind == INPUT_FOLDER)
        return true;
    const char *shown =
        arena_printf(&addons->layout->arena, "%s%s", addon->root.shown, path_base_name(file->path));
    bool lacks_memory = !shown;
    struct reporter quiet = quiet_reporter(&lacks_memory);
    const struct wml_tag *root =
        file->error ? NULL : wml_parse_plain(addons->wml, file->text, &quiet);
    if (lacks_memory)
        return report_no_memory(reporter);
    if (root) {
        const struct wml_tag *info = wml_find(root->first_child, "info");
        return want_dependencies(addons, wml_value(info ? info : root, "dependencies"), shown);
    }
    const char *cause = file->error                  ? file_error_text(file->error)
                        : slice_is_utf16(file->text) ? "it is UTF-16; save it as UTF-8"
                                                     : "";
    if (addon->root.owner == OWNER_USER)
        report_warning(reporter, NULL, CODE_LEFT_OUT,
                       "%s %s, so the dependencies that it names are left out%s%s", shown,
                       file->error ? "cannot be read" : "is not valid WML", *cause ? ": " : "",
                       cause);
    return true;
}

/* The first folder in `folder` that has a _main.cfg, as a repository or a ZIP may have. */
static const char *find_inner_addon(struct addon_trees *addons, const struct input *folder)
{
    struct arena *arena = &addons->layout->arena;
    for (size_t i = 0; folder && i < folder->entry_count; i++) {
        const char *path =
            arena_printf(arena, "%s/%s/_main.cfg", folder->path, folder->entries[i].name);
        if (path && os_status(path).kind == OS_FILE)
            return folder->entries[i].name;
    }
    return NULL;
}

/* A folder with no _main.cfg is a library, unless nothing is loaded that could include it. */
static bool accept_library(struct addon_trees *addons, const struct addon *addon)
{
    const struct layout *layout = addons->layout;
    const struct reporter *reporter = addons->how->reporter;
    const char *shown = addon->root.shown;
    const char *spelling;
    if (addon->role != ADDON_NAMED)
        return true;
    if (!spelling_on_disk(addons->inputs, addon->root.real, SLICE("_main.cfg"), &spelling))
        return report_no_memory(reporter);
    if (spelling)
        return report_error(reporter, NULL, CODE_CANNOT_READ,
                            "cannot read %s_main.cfg: it is spelled %s on disk" CAPITALS_COUNT,
                            shown, spelling);
    if (layout->addons.all.count > 1 || layout->rules.count || layout->last_file.root ||
        addon->root.owner != OWNER_USER)
        return true;
    const char *inner = find_inner_addon(addons, inputs_look(addons->inputs, addon->root.real));
    if (inner)
        return report_error(reporter, NULL, CODE_CANNOT_READ,
                            "there is no %s_main.cfg; did you mean --addon %s%s?", shown, shown,
                            inner);
    return report_error(reporter, NULL, CODE_CANNOT_READ,
                        "there is no %s_main.cfg; if this is a library, also name an add-on or a "
                        "--rules file that includes it",
                        shown);
}

static bool read_addon(struct addon_trees *addons, size_t index)
{
    const struct addon *addon = addons->all.items[index].addon;
    addons->all.items[index].is_read = true;
    const struct input *main_file = look_in(addons, addon, "_main.cfg");
    if (!main_file)
        return report_no_memory(addons->how->reporter);
    if (!read_dependencies(addons, addon))
        return false;
    if (main_file->kind == INPUT_MISSING)
        return accept_library(addons, addon);
    struct hearing hearing = {addons->how->reporter, addon,
                              .is_optional = addon->role == ADDON_FOUND ||
                                             (addon->role != ADDON_NAMED && addons->is_for_editor)};
    struct wml_reading how = *addons->how;
    how.reporter = &(struct reporter){hear, &hearing};
    addons->all.items[index].tree = wml_read_apart(addons->wml, &addon->root, "_main.cfg", &how);
    return !hearing.has_failed && catch_up(addons);
}

/* One that WML only tests for, or takes images from, is mounted and no more. */
static bool is_wanted(const struct addon_trees *addons, const struct addon_tree *entry)
{
    return entry->addon->role != ADDON_FOUND || entry->is_dependency ||
           wml_has_read_under(addons->wml, &entry->addon->root);
}

bool addon_trees_read(struct addon_trees *addons)
{
    if (!catch_up(addons))
        return false;
    for (bool has_read = true; has_read;) {
        has_read = false;
        for (size_t i = 0; i < addons->all.count; i++) {
            if (addons->all.items[i].is_read || !is_wanted(addons, &addons->all.items[i]))
                continue;
            if (!read_addon(addons, i))
                return false;
            has_read = true;
        }
    }
    return true;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const struct addon_tree *)left)->addon->name,
                  ((const struct addon_tree *)right)->addon->name);
}

bool addon_trees_insert(struct addon_trees *addons, struct trees *trees)
{
    size_t count = 0;
    for (size_t i = 0; i < addons->all.count; i++)
        if (addons->all.items[i].tree)
            addons->all.items[count++] = addons->all.items[i];
    addons->all.count = count;
    array_sort(addons->all.items, count, sizeof *addons->all.items, compare_names);
    if (!ARRAY_RESERVE(&trees->roots, count))
        return report_no_memory(addons->how->reporter);
    for (size_t i = trees->roots.count; i-- > trees->base_count;)
        trees->roots.items[i + count] = trees->roots.items[i];
    for (size_t i = 0; i < count; i++)
        trees->roots.items[trees->base_count + i] = addons->all.items[i].tree;
    trees->roots.count += count;
    return true;
}

void addon_trees_release(struct addon_trees *addons)
{
    free(addons->all.items);
}
