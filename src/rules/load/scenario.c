/* Finds the scenario that the sources name, and adds its map, times and rules. */
#include "base/text/suggest.h"
#include "rules/compile/definitions.h"
#include "rules/load/loading.h"
#include "rules/load/scenario_tags.h"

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
