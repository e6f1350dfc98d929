/* The folders in which a load looks for images, and the record of all that it looked at. */
#include "rules/load/loading.h"

static int compare_slices(const void *left, const void *right)
{
    return slice_compare(*(const struct slice *)left, *(const struct slice *)right);
}

static bool find_binary_folders(struct loading *loading)
{
    ARRAY(struct slice) paths = {0};
    bool failed = false;
    for (size_t i = 0; i < loading->trees.roots.count; i++)
        FOR_EACH_CHILD (tag, loading->trees.roots.items[i], "binary_path")
            failed = failed || !ARRAY_PUSH(&paths, wml_value(tag, "path"));
    array_sort(paths.items, paths.count, sizeof *paths.items, compare_slices);
    for (size_t i = 0; i < paths.count; i++) {
        if (i && slice_equals(paths.items[i], paths.items[i - 1]))
            continue;
        const char *folder =
            layout_binary_path(loading->layout, &loading->inputs, paths.items[i], &failed);
        failed = failed || (folder && !ARRAY_PUSH(&loading->binary_folders, folder));
    }
    free(paths.items);
    if (loading->binary_folders.count > LIMIT_BINARY_PATHS)
        return report_error(loading->reporter, NULL, CODE_LIMIT,
                            "there are more than the limit of %d [binary_path] folders",
                            LIMIT_BINARY_PATHS);
    return builder_check(&loading->builder, !failed);
}

static bool is_image_root(const struct loading *loading, const char *path)
{
    for (size_t i = 0; i < loading->image_roots.count; i++)
        if (strcmp(loading->image_roots.items[i], path) == 0)
            return true;
    return false;
}

/* Leaves out a root that is there already, or does not exist. A NULL `folder` is a lack of memory.
 */
static bool add_image_root(struct loading *loading, const char *folder, const char *under)
{
    const char *root = folder ? arena_printf(&loading->layout->arena, "%s%s", folder, under) : NULL;
    size_t seen_count = loading->inputs.seen.count;
    const struct input *input = root ? inputs_look(&loading->inputs, root) : NULL;
    if (!input)
        return builder_check(&loading->builder, false);
    if (loading->inputs.seen.count == seen_count && is_image_root(loading, root))
        return true;
    if (input->kind != INPUT_FOLDER)
        return true;
    bool has_terrain = false;
    for (size_t i = 0; i < input->entry_count; i++)
        has_terrain |= slice_is_in_any_case(slice_of(input->entries[i].name), "terrain");
    return builder_check(&loading->builder,
                         ARRAY_PUSH(&loading->image_roots, root) &&
                             (!has_terrain || ARRAY_PUSH(&loading->terrain_roots, root)));
}

bool image_roots_find(struct loading *loading)
{
    const struct layout *layout = loading->layout;
    bool found = find_binary_folders(loading);
    for (size_t i = 0; i < layout->image_folders.count; i++)
        found = found && add_image_root(loading, layout->image_folders.items[i], "");
    for (size_t i = 0; i < loading->binary_folders.count; i++)
        found = found && add_image_root(loading, loading->binary_folders.items[i], "/images");
    for (size_t i = 0; i < loading->tables.roots.count; i++)
        found = found && add_image_root(loading, tables_root(loading, i), "");
    found =
        found && (!layout->data.real || add_image_root(loading, layout->base_folder, "/images"));
    loading->compiler.finder.index = (struct folder_index){
        &loading->inputs, loading->image_roots.items, .root_count = loading->image_roots.count};
    return found;
}

bool inputs_record(struct builder *builder, const struct inputs *inputs)
{
    bool added = true;
    for (size_t i = 0; added && i < inputs->seen.count; i++) {
        const struct input *input = inputs->seen.items[i];
        struct recorded_input record = {input->fingerprint,
                                        .path = builder_text(builder, slice_of(input->path))};
        added = BUILDER_ADD(builder, inputs, record);
    }
    return added;
}

bool paths_record(struct loading *loading)
{
    struct builder *builder = &loading->builder;
    const struct layout *layout = loading->layout;
    bool added = true;
    for (size_t i = 0; added && i < loading->image_roots.count; i++) {
        text_id root = builder_text(builder, slice_of(loading->image_roots.items[i]));
        added = BUILDER_ADD(builder, image_roots, root);
    }
    for (size_t i = 0; added && i < layout->open_folders.count; i++) {
        text_id folder = builder_text(builder, slice_of(layout->open_folders.items[i]));
        const struct open_role *open = &layout->open_roles.items[i];
        struct folder_role role = {open->owner,
                                   builder_text(builder, slice_of(open->addon ? open->addon : ""))};
        added =
            BUILDER_ADD(builder, open_folders, folder) && BUILDER_ADD(builder, folder_roles, role);
    }
    return added && inputs_record(builder, &loading->inputs);
}
