#include "rules/load/load.h"

#include "rules/compile/definitions.h"
#include "rules/load/loading.h"

/* Warnings are kept in the rule set, so that a load from the cache gives the same ones. Notes
 * are only kept, for `check`. */
static void keep_warning(void *context, const struct diagnostic *diagnostic)
{
    struct loading *loading = context;
    if (diagnostic->severity == SEVERITY_WARNING && loading->warnings.count >= LIMIT_WARNINGS)
        return;
    if (diagnostic->severity != SEVERITY_NOTE)
        report_forward(loading->reporter, diagnostic);
    if (diagnostic->severity == SEVERITY_ERROR)
        return;
    struct arena *arena = &loading->layout->arena;
    struct diagnostic copy = *diagnostic;
    copy.message = arena_string(arena, slice_of(copy.message));
    copy.at = copy.at ? arena_copy(arena, copy.at, sizeof *copy.at) : NULL;
    builder_check(&loading->builder, copy.message && (copy.at || !diagnostic->at) &&
                                         ARRAY_PUSH(&loading->warnings, copy));
}

static bool note_warnings(struct loading *loading)
{
    struct builder *builder = &loading->builder;
    for (size_t i = 0; i < loading->warnings.count; i++) {
        const struct diagnostic *warning = &loading->warnings.items[i];
        compiler_note(&loading->compiler, warning->at, warning->code, "%s", warning->message);
        if (!builder->failed)
            builder->set->notes.items[builder->set->notes.count - 1].is_warning =
                warning->severity == SEVERITY_WARNING;
    }
    return !builder->failed;
}

static void repeat_warnings(const struct ruleset *set, size_t note_count,
                            const struct reporter *reporter)
{
    for (size_t i = 0; i < note_count; i++) {
        const struct source_note *note = &set->notes.items[i];
        struct origin_chain chain;
        if (note->is_warning)
            report_warning(reporter, ruleset_origin(set, note->place, &chain), note->code, "%s",
                           ruleset_text(set, note->message));
    }
}

static bool compile_trees(struct loading *loading, const struct reporter *reporter)
{
    struct compiler *compiler = &loading->compiler;
    compiler->wml = loading->trees.wml;
    /* The scenario goes first, so that its times of day win. Rules are ordered by group later. */
    if ((!loading->layout->tables_file && !base_rules_add(loading)) ||
        !scenario_add(loading, reporter) || !tables_add_times(loading))
        return false;
    for (size_t i = 0; i < loading->trees.roots.count; i++) {
        const struct wml_tag *root = loading->trees.roots.items[i];
        if (!definitions_add(compiler, root) ||
            (i >= loading->trees.base_count && !compile_children(compiler, root, GROUP_ADDON)))
            return false;
    }
    return image_faults_warn(loading, reporter) && note_warnings(loading);
}

void loading_release(struct loading *loading)
{
    free(loading->warnings.items);
    free(loading->binary_folders.items);
    free(loading->image_roots.items);
    free(loading->terrain_roots.items);
    tables_rest_release(&loading->tables);
    compiler_release(&loading->compiler);
    trees_release(&loading->trees);
    inputs_release(&loading->inputs);
}

static struct ruleset *build(struct layout *layout, const struct input_listener *on_failure,
                             const struct reporter *reporter)
{
    struct loading loading = {layout, reporter, .inputs.within = layout_confinement(layout)};
    struct reporter keeper = {keep_warning, &loading};
    loading.compiler.builder = &loading.builder;
    if (!builder_begin(&loading.builder, layout->version.release, reporter) ||
        (layout->tables_file && !tables_add(&loading)) ||
        !trees_read(&loading.trees, layout, &loading.inputs, NULL, &keeper) ||
        !image_roots_find(&loading) || !tables_warn_of_roots(&loading, &keeper) ||
        !compile_trees(&loading, &keeper) || !paths_record(&loading))
        builder_fail(&loading.builder);
    struct ruleset *set = builder_finish(&loading.builder);
    if (set) {
        repeat_warnings(set, loading.tables.note_count, reporter);
        uint64_t key = layout_key(layout);
        if (!layout->sources->no_cache && !cache_put_off(key, set))
            cache_write(key, set, &loading.base_layer);
    }
    for (size_t i = 0; !set && on_failure && i < loading.inputs.seen.count; i++) {
        const struct input *input = loading.inputs.seen.items[i];
        if (input)
            on_failure->hear(on_failure->context, input->path, input->kind);
    }
    loading_release(&loading);
    return set;
}

static struct ruleset *recall(const struct layout *layout, const struct reporter *reporter)
{
    unsigned threads = layout->sources->threads;
    struct ruleset *set =
        layout->sources->no_cache ? NULL : cache_read(layout_key(layout), threads, NULL);
    if (!set || !ruleset_is_fresh(set, &set->image_sources.within, threads)) {
        ruleset_free(set);
        return NULL;
    }
    repeat_warnings(set, set->notes.count, reporter);
    return set;
}

struct ruleset *ruleset_load(const struct sources *sources, const struct input_listener *on_failure,
                             const struct reporter *reporter)
{
    struct layout layout;
    struct ruleset *set = NULL;
    if (layout_resolve(&layout, sources, reporter) && !(set = recall(&layout, reporter)))
        set = build(&layout, on_failure, reporter);
    layout_release(&layout);
    return set;
}
