#include "rules/load.h"

#include "rules/cache.h"
#include "rules/definitions.h"
#include "rules/loading.h"

/* Warnings are kept in the rule set, so that a load from the cache gives the same ones. */
static void keep_warning(void *context, const struct diagnostic *diagnostic)
{
    struct loading *loading = context;
    struct builder *builder = &loading->builder;
    if (loading->reporter && loading->reporter->receive)
        loading->reporter->receive(loading->reporter->context, diagnostic);
    if (diagnostic->severity != SEVERITY_WARNING)
        return;
    loading->compiler.wml = loading->trees.wml;
    compiler_note(&loading->compiler, diagnostic->at, diagnostic->code, "%s", diagnostic->message);
    if (!builder->failed)
        builder->set->notes.items[builder->set->notes.count - 1].is_warning = true;
}

static void repeat_warnings(const struct ruleset *set, size_t note_count,
                            const struct reporter *reporter)
{
    for (size_t i = 0; i < note_count; i++) {
        const struct source_note *note = &set->notes.items[i];
        struct origin_chain chain;
        if (note->is_warning)
            report_warning(reporter, ruleset_origin(set, note->place, &chain),
                           ruleset_text(set, note->code), "%s", ruleset_text(set, note->message));
    }
}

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
        const char *folder = layout_binary_path(loading->layout, paths.items[i], &failed);
        failed = failed || (folder && !ARRAY_PUSH(&loading->binary_folders, folder));
    }
    free(paths.items);
    if (loading->binary_folders.count > LIMIT_BINARY_PATHS)
        return report_error(loading->reporter, NULL, "limit",
                            "there are more than the limit of %d [binary_path] folders",
                            LIMIT_BINARY_PATHS);
    return builder_check(&loading->builder, !failed);
}

/* Leaves out a root that is there already, or does not exist. A NULL `folder` is a lack of memory.
 */
static bool add_image_root(struct loading *loading, const char *folder, const char *under)
{
    const char *root = folder ? arena_printf(&loading->layout->arena, "%s%s", folder, under) : NULL;
    const struct input *input = root ? inputs_look(&loading->inputs, root) : NULL;
    if (!input)
        return builder_check(&loading->builder, false);
    for (size_t i = 0; i < loading->image_roots.count; i++)
        if (strcmp(loading->image_roots.items[i], root) == 0)
            return true;
    return input->kind != INPUT_FOLDER ||
           builder_check(&loading->builder, ARRAY_PUSH(&loading->image_roots, root));
}

static bool find_image_roots(struct loading *loading)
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
    loading->compiler.finder = (struct image_finder){&loading->inputs, loading->image_roots.items,
                                                     .root_count = loading->image_roots.count};
    return found;
}

static bool compile_trees(struct loading *loading)
{
    struct compiler *compiler = &loading->compiler;
    compiler->wml = loading->trees.wml;
    /* The scenario comes first so that its times are found first. Groups order the rules. */
    if ((!loading->layout->tables_file && !compile_built_in_rule(compiler)) ||
        !scenario_add(loading) || !tables_add_times(loading))
        return false;
    for (size_t i = 0; i < loading->trees.roots.count; i++) {
        const struct wml_tag *root = loading->trees.roots.items[i];
        compiler->group = i < loading->trees.base_count ? GROUP_BASE : GROUP_ADDON;
        if (!definitions_add(compiler, root))
            return false;
        FOR_EACH_CHILD (tag, root, "terrain_graphics")
            if (!compile_tag(compiler, tag))
                return false;
    }
    return true;
}

static bool is_under_image_root(const struct loading *loading, const char *path)
{
    for (size_t i = 0; i < loading->image_roots.count; i++)
        if (path_is_inside(path, loading->image_roots.items[i]))
            return true;
    return false;
}

static bool record_paths(struct loading *loading)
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
        added = BUILDER_ADD(builder, open_folders, folder);
    }
    for (size_t i = 0; added && i < loading->inputs.seen.count; i++) {
        const struct input *input = loading->inputs.seen.items[i];
        struct recorded_input record = {
            input->fingerprint, builder_text(builder, slice_of(input->path)),
            input->kind != INPUT_FILE && is_under_image_root(loading, input->path)};
        added = BUILDER_ADD(builder, inputs, record);
    }
    return added;
}

static struct ruleset *build(struct layout *layout, const struct input_listener *on_failure,
                             const struct reporter *reporter)
{
    struct loading loading = {layout, reporter, .inputs.within = layout_confinement(layout)};
    struct reporter keeper = {keep_warning, &loading};
    loading.compiler.builder = &loading.builder;
    if (!builder_begin(&loading.builder, reporter) ||
        (layout->tables_file && !tables_add(&loading)) ||
        !trees_read(&loading.trees, layout, &loading.inputs, NULL, &keeper) ||
        !find_image_roots(&loading) || !tables_warn_of_roots(&loading, &keeper) ||
        !compile_trees(&loading) || !record_paths(&loading))
        builder_fail(&loading.builder);
    struct ruleset *set = builder_finish(&loading.builder);
    if (set)
        repeat_warnings(set, loading.tables.note_count, reporter);
    for (size_t i = 0; !set && on_failure && i < loading.inputs.seen.count; i++) {
        const struct input *input = loading.inputs.seen.items[i];
        if (input)
            on_failure->hear(on_failure->context, input->path, input->kind);
    }
    free(loading.binary_folders.items);
    free(loading.image_roots.items);
    tables_rest_release(&loading.tables);
    compiler_release(&loading.compiler);
    trees_release(&loading.trees);
    inputs_release(&loading.inputs);
    return set;
}

struct ruleset *ruleset_load(const struct sources *sources, const struct input_listener *on_failure,
                             const struct reporter *reporter)
{
    struct layout layout;
    struct ruleset *set = NULL;
    if (layout_resolve(&layout, sources, reporter)) {
        const char *cache = sources->no_cache ? NULL : cache_path(&layout);
        set = cache ? cache_read(cache) : NULL;
        if (set)
            repeat_warnings(set, set->notes.count, reporter);
        else if ((set = build(&layout, on_failure, reporter)) && cache)
            cache_write(cache, set);
    }
    layout_release(&layout);
    return set;
}
