#include "base/suggest.h"
#include "rules/compile/definitions.h"
#include "rules/load/loading.h"
#include "wml/paths.h"

enum { LISTED_BYTES = 1200 };

struct scenario_search {
    const char *id; /* NULL takes the first that has a map */
    const struct wml_tag *found;
    unsigned count_with_map;
    struct suggestion suggestion;
    struct buffer others;
};

static bool has_map(const struct wml_tag *tag)
{
    return wml_value(tag, "map_data").size || wml_value(tag, "map_file").size;
}

static void consider(struct scenario_search *search, const struct wml_tag *tag)
{
    struct slice id = wml_value(tag, "id");
    if (!search->found && (search->id ? slice_is(id, search->id) : has_map(tag)))
        search->found = tag;
    search->count_with_map += has_map(tag);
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

static void search_tree(struct scenario_search *search, const struct wml_tag *root)
{
    for (const struct wml_tag *tag = root->first_child; tag; tag = tag->next)
        if (slice_is(tag->name, "scenario") || slice_is(tag->name, "multiplayer") ||
            slice_is(tag->name, "test") || slice_is(tag->name, "tutorial"))
            consider(search, tag);
    /* The editor saves a scenario's keys at the top level. */
    if (has_map(root))
        consider(search, root);
}

static const struct wml_tag *find_scenario(const struct loading *loading,
                                           const struct reporter *reporter)
{
    const struct sources *sources = loading->layout->sources;
    const struct trees *trees = &loading->trees;
    struct scenario_search search = {.id = sources->scenario_id};
    search.suggestion = suggestion_for(slice_of(search.id ? search.id : ""));
    if (trees->last_file)
        search_tree(&search, trees->last_file);
    for (size_t i = trees->roots.count; !trees->last_file && i-- > 0;)
        search_tree(&search, trees->roots.items[i]);
    if (!search.found && search.id)
        report_error(
            reporter, IN_FILE(sources->scenario_file), CODE_UNKNOWN_SCENARIO,
            "there is no scenario '%s'%s%s", search.id,
            sources->campaign || sources->scenario_file ? "" : " (a campaign's needs --campaign)",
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

/* Leaves `found` alone if the file is not there. */
static void try_map_file(struct loading *loading, const char *folder, const char *under,
                         struct slice name, const struct input **found)
{
    if (*found)
        return;
    struct buffer path = {0};
    buffer_add_text(&path, folder);
    wml_path_append(&path, slice_of(under));
    wml_path_append(&path, name);
    const struct input *input =
        path.failed ? NULL : inputs_look(&loading->inputs, buffer_text(&path));
    buffer_release(&path);
    builder_check(&loading->builder, input != NULL);
    if (input && input->kind != INPUT_MISSING && input->kind != INPUT_FOLDER)
        *found = input;
}

/* The game's own places come first, and then those where an author would expect it to work. */
static const struct input *find_map_file(struct loading *loading, struct slice name,
                                         const char *scenario_file)
{
    const struct layout *layout = loading->layout;
    const struct input *found = NULL;
    if (wml_path_refusal(name))
        return NULL;
    struct slice rest = name;
    const struct wml_root *root = wml_path_root(&layout->folders, &rest);
    if (root)
        try_map_file(loading, root->real, "", rest, &found);
    for (size_t i = 0; i < loading->binary_folders.count; i++)
        try_map_file(loading, loading->binary_folders.items[i], "maps", name, &found);
    for (size_t i = 0; i < layout->addons.count; i++)
        try_map_file(loading, layout->addons.items[i].real, "maps", name, &found);
    struct arena *arena = &loading->layout->arena;
    const char *real = path_resolve(arena, scenario_file);
    const char *beside = real ? arena_string(arena, path_folder(real)) : NULL;
    if (beside) {
        try_map_file(loading, beside, "", name, &found);
        try_map_file(loading, beside, "maps", name, &found);
    }
    return found;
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
        const struct input *file = find_map_file(loading, name, origin_outermost(&at)->file);
        if (!file || file->kind != INPUT_FILE)
            return !loading->builder.failed &&
                   report_error(loading->reporter, &at, CODE_MISSING_FILE,
                                "cannot read map_file=%.*s: %s", SLICE_ARGS(name),
                                file ? file_error_text(file->error)
                                     : "it is not under the data folder, in the maps/ of an add-on "
                                       "or a [binary_path], or beside the scenario");
        text = file->text;
        at = (struct origin){.file = file->path, .line = 1};
    } else {
        return report_error(loading->reporter, &at, CODE_NO_MAP,
                            "this scenario has no map_data= or map_file=");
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
    const struct wml_tag *scenario = find_scenario(loading, reporter);
    if (!scenario || !add_map(loading, scenario))
        return false;

    struct builder *builder = &loading->builder;
    struct span times = SPAN_BEGIN(builder, times);
    times_add(builder, scenario);
    if (SPAN_END(builder, times, times)) {
        int64_t count = times.count;
        int64_t current = (wml_integer(scenario, "current_time", 0) % count + count) % count;
        builder->set->facts.current_time = times.first + (uint32_t)current;
    }
    return compile_children(&loading->compiler, scenario, GROUP_SCENARIO);
}
