/* An author changes an add-on far more often than the base under it. So the base's rules are also
 * cached on their own, under a key made of the text that they were read from. */
#include "base/hash.h"
#include "rules/load/loading.h"
#include "rules/tables/cache.h"

static bool compile_base(struct compiler *compiler, const struct trees *trees)
{
    bool compiled = compile_built_in_rule(compiler);
    for (size_t i = 0; compiled && i < trees->base_count; i++)
        compiled = compile_children(compiler, trees->roots.items[i], GROUP_BASE);
    return compiled;
}

/* Compiles the base with its own record of inputs, so that an add-on's files cannot make it stale.
 */
static struct ruleset *compile_apart(const struct loading *loading)
{
    struct builder builder;
    struct inputs inputs = {.within = loading->inputs.within};
    struct compiler compiler = {
        &builder, loading->trees.wml,
        .finder = {&inputs, loading->image_roots.items, .root_count = loading->image_roots.count}};
    if (!builder_begin(&builder, loading->layout->version.release, loading->reporter) ||
        !compile_base(&compiler, &loading->trees) || !paths_record(loading, &builder, &inputs))
        builder_fail(&builder);
    compiler_release(&compiler);
    inputs_release(&inputs);
    return builder_finish(&builder);
}

static const char *own_cache_path(const struct loading *loading)
{
    struct layout *layout = loading->layout;
    const struct sources *sources = layout->sources;
    bool is_built_on = loading->trees.roots.count > loading->trees.base_count ||
                       sources->scenario_id || sources->scenario_file;
    if (sources->no_cache || !loading->trees.base_count || !is_built_on)
        return NULL;
    uint64_t key = loading->trees.base_digest;
    for (size_t i = 0; i < loading->image_roots.count; i++)
        key = hash_text(loading->image_roots.items[i], key);
    return cache_path(layout, key);
}

bool base_rules_add(struct loading *loading)
{
    const char *path = own_cache_path(loading);
    if (!path)
        return compile_base(&loading->compiler, &loading->trees);
    struct ruleset *base = cache_read(path);
    if (!base && (base = compile_apart(loading)))
        cache_write(path, base);
    bool added = base && builder_continue(&loading->builder, base);
    ruleset_free(base);
    return added;
}
