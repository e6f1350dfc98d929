/* An author changes an add-on far more often than the base under it, and many scenarios share one
 * base. So the base's rules are cached on their own, under a key made of all that compiling them
 * depends on: their tags, the release, and the folders that hold terrain images. */
#include "base/hash.h"
#include "rules/load/loading.h"

static bool compile_base(struct compiler *compiler, const struct trees *trees)
{
    bool compiled = compile_built_in_rule(compiler);
    for (size_t i = 0; compiled && i < trees->base_count; i++)
        compiled = compile_children(compiler, trees->roots.items[i], GROUP_BASE);
    return compiled;
}

/* Compiles the base with its own record of inputs, so that an add-on's files cannot make it stale.
 */
static struct ruleset *compile_apart(const struct loading *loading, const struct trees *trees)
{
    struct builder builder;
    struct inputs inputs = {.within = loading->inputs.within};
    struct compiler compiler = {&builder, trees->wml,
                                .finder.index = {&inputs, loading->terrain_roots.items,
                                                 .root_count = loading->terrain_roots.count}};
    if (!builder_begin(&builder, loading->layout->version.release, loading->reporter) ||
        !compile_base(&compiler, trees) || !inputs_record(&builder, &inputs))
        builder_fail(&builder);
    compiler_release(&compiler);
    inputs_release(&inputs);
    return builder_finish(&builder);
}

static uint64_t key_of_release(const struct layout *layout)
{
    return hash_text(release_name(layout->version.release), 0);
}

static uint64_t key_of_trees(const struct loading *loading, const struct trees *trees)
{
    uint64_t key = hash_text(loading->layout->data.shown,
                             key_of_release(loading->layout) ^ trees->base_rules_digest);
    for (size_t i = 0; i < loading->terrain_roots.count; i++)
        key = hash_text(loading->terrain_roots.items[i], key);
    return key;
}

static struct ruleset *compile_and_keep(struct loading *loading, const struct trees *trees)
{
    struct ruleset *base = compile_apart(loading, trees);
    if (base)
        loading->base_layer =
            cache_write(key_of_trees(loading, trees), base, &(struct cache_layer){0});
    return base;
}

static struct ruleset *make_base(struct loading *loading)
{
    if (!loading->trees.lacks_base_rules)
        return compile_and_keep(loading, &loading->trees);
    struct trees trees;
    bool is_read = trees_read_base_rules(&trees, loading->layout, &loading->inputs,
                                         loading->trees.symbols, loading->reporter);
    struct ruleset *base = is_read ? compile_and_keep(loading, &trees) : NULL;
    trees_release(&trees);
    return base;
}

/* The user's own rules are all compiled even for one map, so that their warnings are the same. */
static bool compile_in_place(struct loading *loading)
{
    const struct sources *sources = loading->layout->sources;
    loading->compiler.only_map = sources->no_cache ? sources->only_map : NULL;
    bool compiled = compile_base(&loading->compiler, &loading->trees);
    loading->compiler.only_map = NULL;
    return compiled;
}

bool base_rules_add(struct loading *loading)
{
    if (loading->layout->sources->no_cache || !loading->trees.base_count)
        return compile_in_place(loading);
    unsigned threads = loading->layout->sources->threads;
    struct ruleset *base =
        cache_read(key_of_trees(loading, &loading->trees), threads, &loading->base_layer);
    if (!base || !ruleset_is_fresh(base, &loading->inputs.within, threads)) {
        ruleset_free(base);
        base = make_base(loading);
    }
    return base && builder_continue(&loading->builder, base);
}

bool base_rules_set_apart(struct loading *loading, const struct input *tables)
{
    const struct layout *layout = loading->layout;
    if (layout->sources->no_cache)
        return true;
    uint64_t key = hash_text(layout->tables_shown, key_of_release(layout));
    key = hash_bytes(&tables->fingerprint.content, sizeof tables->fingerprint.content, key);
    struct ruleset *base = builder_finish(&loading->builder);
    if (!base)
        return false;
    struct ruleset *kept = cache_read(key, layout->sources->threads, &loading->base_layer);
    if (!kept)
        loading->base_layer = cache_write(key, base, &(struct cache_layer){0});
    ruleset_free(kept);
    builder_begin(&loading->builder, layout->version.release, loading->reporter);
    return builder_continue(&loading->builder, base);
}
