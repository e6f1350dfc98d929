/* Finds the file that a key such as map_file= names. */
#include "base/disk/spelling.h"
#include "rules/load/loading.h"
#include "wml/paths.h"

struct map_search {
    struct loading *loading;
    const struct input *found;
    const char *other_spelling; /* of a path that was tried in vain */
    bool seeks_spelling;
};

static void try_map_file(struct map_search *search, const char *folder, const char *under,
                         struct slice name)
{
    struct loading *loading = search->loading;
    if (search->found || search->other_spelling || !folder)
        return;
    loading->map_paths_tried++;
    struct buffer path = {0};
    buffer_add_text(&path, folder);
    wml_path_append(&path, slice_of(under));
    wml_path_append(&path, name);
    const struct input *input =
        path.failed ? NULL : inputs_look(&loading->inputs, buffer_text(&path));
    buffer_release(&path);
    builder_check(
        &loading->builder,
        input && (!search->seeks_spelling ||
                  spelling_on_disk(&loading->inputs, folder, slice_of(input->path + strlen(folder)),
                                   &search->other_spelling)));
    if (input && input->kind != INPUT_MISSING && input->kind != INPUT_FOLDER)
        search->found = input;
}

/* The game's own places come first, and then those where an author would expect it to work. */
static void find_map_file(struct map_search *search, struct slice name, const char *scenario_file)
{
    struct loading *loading = search->loading;
    struct layout *layout = loading->layout;
    struct slice rest = name;
    const struct wml_root *root;
    builder_check(&loading->builder,
                  wml_path_root(&layout->folders, &loading->inputs, &rest, &root));
    try_map_file(search, root ? root->real : NULL, "", rest);
    for (size_t i = 0; i < loading->binary_folders.count; i++)
        try_map_file(search, loading->binary_folders.items[i], "maps", name);
    const char *real = path_resolve(&layout->arena, scenario_file);
    const char *beside = real ? arena_string(&layout->arena, path_folder(real)) : NULL;
    builder_check(&loading->builder, beside || (!real && errno != ENOMEM));
    const char *own = NULL;
    for (size_t i = 0; real && i < layout->addons.all.count; i++)
        if (path_is_inside(real, layout->addons.all.items[i]->root.real))
            own = layout->addons.all.items[i]->root.real;
    try_map_file(search, own, "maps", name);
    for (size_t i = 0; i < layout->addons.all.count; i++)
        try_map_file(search, layout->addons.all.items[i]->root.real, "maps", name);
    try_map_file(search, beside, "", name);
    try_map_file(search, beside, "maps", name);
    /* 1.18's editor goes by the last part of the name. */
    const char *slash = slice_find_last(name, '/');
    struct slice last = slash ? slice_between(slash + 1, name.data + name.size) : name;
    try_map_file(search, own, "maps", last);
    try_map_file(search, layout->maps_beside, "", last);
}

const struct input *map_file_read(struct loading *loading, const struct wml_key *key,
                                  const struct origin *at, const struct reporter *reporter)
{
    struct slice name = key->value;
    const char *refusal = wml_path_refusal(name);
    if (refusal) {
        report_error(reporter, at, CODE_MISSING_FILE,
                     "cannot read %.*s=%.*s: it %s, so the game refuses it", SLICE_ARGS(key->name),
                     SLICE_ARGS(name), refusal);
        return NULL;
    }
    struct map_search search = {.loading = loading};
    for (int round = 0; round < 2 && !search.found; round++) {
        search.seeks_spelling = round;
        find_map_file(&search, name, origin_outermost(at)->file);
    }
    if (loading->builder.failed)
        return NULL;
    if (search.found && search.found->kind == INPUT_FILE)
        return search.found;
    if (search.other_spelling)
        report_error(reporter, at, CODE_MISSING_FILE,
                     "cannot read %.*s=%.*s: it is spelled %s on disk" CAPITALS_COUNT,
                     SLICE_ARGS(key->name), SLICE_ARGS(name), search.other_spelling);
    else
        report_error(reporter, at, CODE_MISSING_FILE, "cannot read %.*s=%.*s: %s",
                     SLICE_ARGS(key->name), SLICE_ARGS(name),
                     search.found ? file_error_text(search.found->error)
                                  : "it is not under the data folder, in the maps/ of an add-on or "
                                    "a [binary_path], or beside the scenario");
    return NULL;
}
