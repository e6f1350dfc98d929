#include "rules/load/contents.h"

#include "rules/load/loading.h"

struct open_contents {
    struct contents contents; /* first, so that its address is that of the whole */
    struct layout layout;
    struct loading loading;
};

static bool read_trees(struct open_contents *open, const struct reporter *reporter)
{
    const struct sources *sources = open->layout.sources;
    struct loading *loading = &open->loading;
    if (!sources->scenario_id && !sources->scenario_file)
        return trees_read_as(&loading->trees, &open->layout, &loading->inputs, sources->symbols,
                             NULL, reporter);
    if (trees_read(&loading->trees, &open->layout, &loading->inputs, NULL, reporter))
        open->contents.scenario = scenario_find(loading, reporter);
    return open->contents.scenario != NULL;
}

struct contents *contents_read(const struct sources *sources, const struct reporter *reporter)
{
    struct open_contents *open = calloc(1, sizeof *open);
    if (!open) {
        report_no_memory(reporter);
        return NULL;
    }
    struct loading *loading = &open->loading;
    *loading = (struct loading){&open->layout, .reporter = reporter};
    open->contents = (struct contents){&loading->trees, .inputs = &loading->inputs};
    if (layout_resolve(&open->layout, sources, reporter) &&
        builder_begin(&loading->builder, open->layout.version.release, reporter) &&
        read_trees(open, reporter) && image_roots_find(loading))
        return &open->contents;
    contents_free(&open->contents);
    return NULL;
}

void contents_free(struct contents *contents)
{
    struct open_contents *open = (struct open_contents *)contents;
    if (!open)
        return;
    builder_fail(&open->loading.builder);
    builder_finish(&open->loading.builder);
    loading_release(&open->loading);
    layout_release(&open->layout);
    free(open);
}

const struct input *contents_map_file(struct contents *contents, const struct wml_key *key,
                                      const struct origin *at, const struct reporter *reporter)
{
    return map_file_read(&((struct open_contents *)contents)->loading, key, at, reporter);
}
