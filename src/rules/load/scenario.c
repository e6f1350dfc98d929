#include "base/spelling.h"
#include "base/suggest.h"
#include "rules/compile/definitions.h"
#include "rules/load/loading.h"
#include "rules/load/scenario_tags.h"
#include "wml/paths.h"

enum { LISTED_BYTES = 1200 };

struct scenario_search {
    const char *id; /* NULL takes the first that has a map */
    const struct wml_tag *found, *generated;
    unsigned count_with_map;
    struct suggestion suggestion;
    struct buffer others;
};

static void consider(struct scenario_search *search, const struct wml_tag *tag)
{
    struct slice id = wml_value(tag, "id");
    if (!search->found && (search->id ? slice_is(id, search->id) : scenario_has_map(tag)))
        search->found = tag;
    search->count_with_map += scenario_has_map(tag);
    if (!search->generated && scenario_generator(tag))
        search->generated = tag;
    if (!search->id || !id.size)
        return;
    suggestion_offer(&search->suggestion, id);
    if (search->others.size < LISTED_BYTES)
        buffer_printf(&search->others, "%s%.*s", search->others.size ? ", " : "; there are ",
                      SLICE_ARGS(id));
    if (search->others.size >= LISTED_BYTES &&
        !slice_ends_with(buffer_slice(&search->others), "..."))
        buffer_add_text(&search->others, "...");
}

static void search_tree(struct scenario_search *search, const struct trees *trees,
                        const struct wml_tag *root)
{
    bool takes_all = trees->last_file || !trees->last_file_shown;
    for (const struct wml_tag *tag = root->first_child; tag; tag = tag->next)
        if (tag_is_scenario(tag) && (takes_all || trees_last_file_made(trees, tag)))
            consider(search, tag);
    /* 1.16's editor saves a scenario's keys at the top level. */
    if (takes_all && scenario_has_map(root))
        consider(search, root);
}

const struct wml_tag *scenario_find(const struct loading *loading, const struct reporter *reporter)
{
    const struct sources *sources = loading->layout->sources;
    const struct trees *trees = &loading->trees;
    struct scenario_search search = {.id = sources->scenario_id};
    search.suggestion = suggestion_for(slice_of(search.id ? search.id : ""));
    if (trees->last_file)
        search_tree(&search, trees, trees->last_file);
    for (size_t i = trees->roots.count; !trees->last_file && i-- > 0;)
        search_tree(&search, trees, trees->roots.items[i]);
    if (!search.found && !search.id)
        search.found = search.generated;
    if (!search.found && search.id)
        report_error(reporter, IN_FILE(sources->scenario_file), CODE_UNKNOWN_SCENARIO,
                     "there is no scenario '%s'%s", search.id,
                     search.suggestion.nearest[0] ? suggestion_hint(&search.suggestion)
                                                  : buffer_text(&search.others));
    else if (!search.found)
        report_error(reporter, IN_FILE(sources->scenario_file), CODE_BAD_SCENARIO,
                     "this file has no scenario with map_data= or map_file=");
    else if (!search.id && search.count_with_map > 1)
        report_warning(reporter, IN_FILE(sources->scenario_file), CODE_SEVERAL_SCENARIOS,
                       "this is the first of %u scenarios; choose with --scenario ID",
                       search.count_with_map);
    buffer_release(&search.others);
    return search.found;
}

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

static bool report_no_map(const struct loading *loading, const struct wml_tag *scenario,
                          const struct origin *at)
{
    const char *key = scenario_generator(scenario);
    if (!key)
        return report_error(loading->reporter, at, CODE_NO_MAP,
                            "this scenario has no map_data= or map_file=");
    return report_error(loading->reporter, at, CODE_GENERATED_MAP,
                        "the game generates this scenario's map each time that it is played "
                        "(%s=%.*s), which terrac does not do; save a map from the game, and name "
                        "that file",
                        key, SLICE_ARGS(wml_value(scenario, key)));
}

static bool add_map(struct loading *loading, const struct wml_tag *scenario)
{
    struct ruleset_facts *facts = &loading->builder.set->facts;
    struct origin at = scenario->at;
    at.file = at.file ? at.file : loading->layout->sources->scenario_file;
    const struct wml_key *data = wml_key(scenario, "map_data");
    struct slice name = wml_value(scenario, "map_file");
    struct slice text;
    if (data && data->value.size) {
        text = data->value;
        at = wml_value_origin(loading->trees.wml, data);
    } else if (name.size) {
        const struct input *file =
            map_file_read(loading, wml_key(scenario, "map_file"), &at, loading->reporter);
        if (!file)
            return false;
        text = file->text;
        at = (struct origin){.file = file->path, .line = 1};
    } else {
        return report_no_map(loading, scenario, &at);
    }
    facts->map_text = builder_text(&loading->builder, text);
    facts->map_place = compiler_place(&loading->compiler, &at);
    return !loading->builder.failed;
}

bool scenario_add(struct loading *loading, const struct reporter *reporter)
{
    const struct sources *sources = loading->layout->sources;
    if (!sources->scenario_id && !sources->scenario_file)
        return true;
    const struct wml_tag *scenario = scenario_find(loading, reporter);
    if (!scenario || (!sources->skips_map && !add_map(loading, scenario)))
        return false;

    struct builder *builder = &loading->builder;
    struct span times = SPAN_BEGIN(builder, times);
    times_add(builder, scenario);
    if (SPAN_END(builder, times, times))
        builder->set->facts.current_time =
            times.first + schedule_current_time(scenario, times.count);
    return script_add(loading, scenario) &&
           compile_children(&loading->compiler, scenario, GROUP_SCENARIO);
}
