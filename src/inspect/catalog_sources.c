/* The lists of what may follow --game, --addon, --campaign, --scenario and --time. */
#include "base/disk/folders.h"
#include "inspect/catalog_kind.h"
#include "inspect/rule_names.h"
#include "rules/installs/locate.h"
#include "rules/load/layout.h"
#include "rules/load/load.h"
#include "rules/load/survey.h"

static bool add_games(struct table *table)
{
    struct installs installs = {0};
    locate_all_games(&installs);
    table->lacks_memory |= installs.lacks_memory;
    for (size_t i = 0; i < installs.found.count; i++) {
        const struct install *game = &installs.found.items[i];
        table_add(table, (struct row){{release_name(game->version.release), game->folder,
                                       game->version.text, i ? "false" : "true"}});
    }
    installs_release(&installs);
    return true;
}

static void add_shelf(struct table *table, const char *shelf, enum release release)
{
    struct listing listing;
    int error = folder_list(shelf, &table->arena, &listing);
    table->lacks_memory |= error == ENOMEM;
    if (error && error != ENOMEM)
        report_warning(table->reporter, IN_FILE(shelf), CODE_UNREADABLE_FOLDER,
                       "cannot read this folder of add-ons: %s", file_error_text(error));
    for (size_t i = 0; i < listing.count; i++) {
        const struct listed *entry = &listing.items[i];
        if (entry->name[0] != '.' && os_status(entry->path).kind == OS_FOLDER)
            table_add(table, (struct row){{entry->name, release_name(release), entry->path}});
    }
}

/* A game or a release that is named narrows the list to its own. */
static bool add_addons(struct table *table)
{
    const struct sources *sources = table->sources;
    struct sources base = {sources->base, sources->base_path, .release = sources->release};
    bool is_narrowed = sources->base == BASE_GAME || sources->release;
    struct layout layout = {0};
    bool is_resolved = !is_narrowed || layout_resolve(&layout, &base, table->reporter);
    for (enum release release = 0; is_resolved && release < RELEASE_COUNT; release++) {
        struct names shelves = {0};
        if (!is_narrowed || release == layout.version.release)
            table->lacks_memory |= !installs_find_addon_folders(&shelves, release);
        for (uint32_t i = 0; i < names_count(&shelves); i++)
            add_shelf(table, names_text(&shelves, i), release);
        names_release(&shelves);
    }
    layout_release(&layout);
    return is_resolved;
}

/* The bundle has no campaigns and no scenarios, so with nothing named, the game's are meant. */
static struct sources sources_to_survey(const struct sources *named)
{
    struct sources sources = *named;
    if (sources.base == BASE_BUNDLE && !sources_name_wml(&sources))
        sources.base = BASE_GAME;
    return sources;
}

static bool add_campaigns(struct table *table)
{
    struct sources sources = sources_to_survey(table->sources);
    struct survey survey;
    bool is_taken =
        survey_campaigns(&survey, &sources, survey_usual_reach(&sources), table->reporter);
    for (size_t i = 0; is_taken && i < survey.ways.count; i++) {
        const struct way *way = survey.ways.items[i];
        table_add(table, (struct row){{way->campaign, way->name, way->at.file,
                                       label_printf("%u", way->at.line).text}});
    }
    survey_release(&survey);
    return is_taken;
}

static void add_scenario(struct table *table, const struct way *way,
                         const struct way_scenario *scenario)
{
    table_add(table, (struct row){{scenario->id, way->campaign ? way->campaign : "multiplayer",
                                   scenario->name, way->campaign, scenario->at.file,
                                   label_printf("%u", scenario->at.line).text,
                                   scenario->is_generated ? "true" : "false"}});
}

static bool add_scenarios(struct table *table)
{
    struct sources sources = sources_to_survey(table->sources);
    struct survey survey;
    bool is_taken = survey_take(&survey, &sources, survey_usual_reach(&sources), table->reporter);
    const struct way *broken = NULL;
    for (size_t i = 0; is_taken && i < survey.ways.count; i++) {
        const struct way *way = survey.ways.items[i];
        if (way->kind == WAY_EDITOR)
            continue;
        broken = way->fails && !broken ? way : broken;
        if (way->fails)
            report_warning(table->reporter, NULL, CODE_LEFT_OUT,
                           "the scenarios of %s are left out: %s", way->title, way->failure);
        for (size_t j = 0; j < way->scenarios.count; j++)
            add_scenario(table, way, &way->scenarios.items[j]);
    }
    if (broken && !table->rows.count)
        is_taken =
            report_error(table->reporter, NULL, CODE_UNKNOWN_SCENARIO, "no scenario could be read");
    survey_release(&survey);
    return is_taken;
}

/* Of several with one id, --time takes the first. */
static bool add_times(struct table *table)
{
    struct ruleset *set = ruleset_load(table->sources, NULL, table->reporter);
    struct names seen = {0};
    for (size_t i = 0; set && i < set->times.count; i++) {
        const struct schedule_time *time = &set->times.items[i];
        struct slice id = ruleset_slice(set, time->id);
        if (!id.size || names_find(&seen, id) != NO_NAME)
            continue;
        table->lacks_memory |= names_intern(&seen, id) == NO_NAME;
        table_add(table, (struct row){{id.data, label_printf("%d", time->red).text,
                                       label_printf("%d", time->green).text,
                                       label_printf("%d", time->blue).text}});
    }
    bool is_loaded = set != NULL;
    names_release(&seen);
    ruleset_free(set);
    return is_loaded;
}

const struct catalog_kind games_kind = {
    "games", add_games, {"name", "folder", "version", "default"}, 2, .literal_columns = 1 << 3};
const struct catalog_kind addons_kind = {
    "addons", add_addons, {"name", "release", "folder"}, .brief_columns = 3};
const struct catalog_kind campaigns_kind = {
    "campaigns", add_campaigns, {"name", "title", "file", "line"}, 2, .literal_columns = 1 << 3};
const struct catalog_kind scenarios_kind = {
    "scenarios",
    add_scenarios,
    {"name", "played_in", "title", "campaign", "file", "line", "generated"},
    3,
    .literal_columns = 1 << 5 | 1 << 6};
const struct catalog_kind times_kind = {"times",
                                        add_times,
                                        {"name", "red", "green", "blue"},
                                        4,
                                        .literal_columns = 1 << 1 | 1 << 2 | 1 << 3};
