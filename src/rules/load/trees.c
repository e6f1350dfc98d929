#include "rules/load/trees.h"

#include "rules/load/addons/addon_trees.h"
#include "rules/load/base_trees.h"
#include "rules/load/scenario_tags.h"
#include "rules/load/ways.h"

#define RULESET_TAGS                                                                               \
    "terrain_graphics", "terrain_type", "binary_path", "editor_times", "color_range",              \
        "color_palette", "game_config"

struct reading {
    struct trees *trees;
    struct layout *layout;
    struct inputs *inputs;
    const char *symbols;
    struct wml_reading how;
    enum base_use base_use;
    bool skips_game; /* whose entry is the last file, and must not be read twice */
};

static bool define_symbol(const struct reading *reading, struct slice symbol)
{
    const char *equals = slice_find(symbol, "=");
    struct slice name = equals ? slice_between(symbol.data, equals) : symbol;
    if (sources_undefine(reading->layout->sources, name))
        return true;
    struct slice body = equals ? slice_from(symbol, name.size + 1) : SLICE("");
    return wml_define(reading->trees->wml, name, body);
}

static bool define_symbols(const struct reading *reading)
{
    const struct sources *sources = reading->layout->sources;
    bool defined = true;
    struct slice symbol;
    for (struct slice rest = slice_of(reading->symbols); slice_next_item(&rest, ',', &symbol);)
        defined = defined && define_symbol(reading, symbol);
    for (size_t i = 0; i < sources->lists[SOURCE_DEFINES].count; i++)
        defined =
            defined && define_symbol(reading, slice_of(sources->lists[SOURCE_DEFINES].items[i]));
    return defined;
}

static bool keep_tree(const struct reading *reading, const struct wml_tag *tree)
{
    return tree &&
           (ARRAY_PUSH(&reading->trees->roots, tree) || report_no_memory(reading->how.reporter));
}

/* An add-on that only a --rules file includes is read after that file, and is still put before it.
 */
static bool read_own(struct reading *reading, struct addon_trees *addons)
{
    struct trees *trees = reading->trees;
    const struct layout *layout = reading->layout;
    if (!addon_trees_read(addons))
        return false;
    wml_share_definitions(trees->wml);
    for (size_t i = 0; i < layout->rules.count; i++) {
        const struct named_file *file = &layout->rules.items[i];
        if (!keep_tree(reading, wml_read(trees->wml, file->root, file->path, &reading->how)))
            return false;
    }
    if (!addon_trees_read(addons))
        return false;
    wml_share_definitions(trees->wml);
    return addon_trees_insert(addons, trees);
}

static bool read_base(struct reading *reading)
{
    struct trees *trees = reading->trees;
    struct layout *layout = reading->layout;
    reading->inputs->within = layout_confinement(layout);
    trees->last_file_shown = layout->last_file.shown;
    trees->wml =
        wml_new(&layout->folders, reading->inputs, layout->version.release, layout->version.text);
    if (!trees->wml || !define_symbols(reading))
        return report_no_memory(reading->how.reporter);
    trees->symbols = reading->symbols;
    return reading->skips_game || base_trees_read(trees, layout, reading->base_use, &reading->how);
}

static bool read_all(struct reading *reading)
{
    struct trees *trees = reading->trees;
    struct layout *layout = reading->layout;
    if (!read_base(reading))
        return false;
    struct addon_trees addons = {
        layout, reading->inputs, trees->wml, &reading->how,
        .is_for_editor = strcmp(reading->symbols, editor_symbols(layout->sources)) == 0};
    bool is_read = read_own(reading, &addons);
    addon_trees_release(&addons);
    return is_read;
}

bool trees_read_as(struct trees *trees, struct layout *layout, struct inputs *inputs,
                   const char *symbols, const char *const *kept_tags,
                   const struct reporter *reporter)
{
    *trees = (struct trees){0};
    return read_all(&(struct reading){trees, layout, inputs, symbols,
                                      .how = {kept_tags, .threads = layout->sources->threads,
                                              .reporter = reporter, .minds_terrain_only = true}});
}

bool trees_read_base_rules(struct trees *trees, struct layout *layout, struct inputs *inputs,
                           const char *symbols, const struct reporter *reporter)
{
    static const char *const rules_only[] = {"terrain_graphics", NULL};
    *trees = (struct trees){0};
    struct wml_reading how = {rules_only, .threads = layout->sources->threads,
                              .reporter = reporter};
    return read_base(
        &(struct reading){trees, layout, inputs, symbols, how, .base_use = BASE_AFRESH});
}

bool trees_read_last(struct trees *trees, const struct layout *layout,
                     const struct wml_reading *reading)
{
    trees->last_file =
        wml_read(trees->wml, layout->last_file.root, layout->last_file.path, reading);
    return trees->last_file != NULL;
}

bool trees_last_file_made(const struct trees *trees, const struct wml_tag *tag)
{
    for (const struct origin *at = &tag->at; at && trees->last_file_shown; at = at->caller)
        if (at->file && strcmp(at->file, trees->last_file_shown) == 0)
            return true;
    return false;
}

/* With an id, or else in the last file. */
static bool has_scenario(const struct trees *trees, const char *id)
{
    for (size_t i = 0; i < trees->roots.count; i++)
        for (const struct wml_tag *tag = trees->roots.items[i]->first_child; tag; tag = tag->next)
            if (tag_is_scenario(tag) &&
                (id ? slice_is(wml_value(tag, "id"), id) : trees_last_file_made(trees, tag)))
                return true;
    return false;
}

static bool may_need_other_difficulty(const struct reading *reading)
{
    const struct sources *sources = reading->layout->sources;
    const struct wml_root *root = reading->layout->last_file.root;
    if (!sources->campaign || sources->symbols || (root ? !root->prefix[0] : !sources->scenario_id))
        return false;
    return !has_scenario(reading->trees, root ? NULL : sources->scenario_id);
}

/* The first reading has given the warnings, and nearly all of them would be the same. */
static bool read_at_other_difficulty(struct reading reading)
{
    const char *usual = reading.symbols;
    reading.symbols = way_choose_difficulty(reading.layout, reading.inputs, reading.how.reporter);
    if (!reading.symbols || strcmp(reading.symbols, usual) == 0)
        return reading.symbols != NULL;
    struct reporter errors_only = errors_only_reporter(reading.how.reporter);
    reading.how.reporter = &errors_only;
    trees_release(reading.trees);
    return read_all(&reading);
}

static bool read_chosen(struct reading *reading, const struct wml_reading *last_reading)
{
    const struct layout *layout = reading->layout;
    reading->skips_game = layout->sources->base == BASE_GAME &&
                          layout->last_file.root == &layout->data &&
                          strcmp(layout->last_file.path, "_main.cfg") == 0;
    if (!reading->symbols || !read_all(reading))
        return false;
    if (!last_reading && may_need_other_difficulty(reading) && !read_at_other_difficulty(*reading))
        return false;
    if (!layout->last_file.root || (!last_reading && has_scenario(reading->trees, NULL)))
        return true;
    reading->how.kept_tags = NULL;
    return trees_read_last(reading->trees, layout, last_reading ? last_reading : &reading->how);
}

bool trees_read(struct trees *trees, struct layout *layout, struct inputs *inputs,
                const struct wml_reading *last_reading, const struct reporter *reporter)
{
    static const char *const for_maps[] = {RULESET_TAGS, NULL};
    static const char *const for_scenarios[] = {SCENARIO_TAGS, RULESET_TAGS, NULL};
    const struct sources *sources = layout->sources;
    bool needs_scenarios = !last_reading && (sources->scenario_id || sources->scenario_file);
    *trees = (struct trees){0};
    struct reading reading = {trees,
                              layout,
                              inputs,
                              way_choose(layout, inputs, reporter),
                              .how = {needs_scenarios ? for_scenarios : for_maps,
                                      .threads = sources->threads, .reporter = reporter,
                                      .minds_terrain_only = true},
                              .base_use = BASE_FOR_RULESET};
    return read_chosen(&reading, last_reading);
}

void trees_release(struct trees *trees)
{
    wml_free(trees->wml);
    free(trees->snapshot);
    free(trees->roots.items);
    *trees = (struct trees){0};
}
