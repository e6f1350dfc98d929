#include "workspace/gallery/contents.h"

#include "base/disk/folders.h"
#include "rules/load/addons/addons.h"
#include "scenario/markup.h"
#include "workspace/recognition.h"

struct finder {
    struct gallery_contents *contents;
    const struct reporter *reporter;
    struct names seen;
};

/* Adds nothing if an earlier exhibit had the same `key`. A NULL for that, or for the card's id or
 * name, stands for a lack of memory. */
static bool add_exhibit(struct finder *finder, const char *key, struct exhibit exhibit,
                        struct card card)
{
    struct gallery_contents *contents = finder->contents;
    uint32_t number = key ? names_intern(&finder->seen, slice_of(key)) : NO_NAME;
    return number < contents->cards.count ||
           (number != NO_NAME && card.id && card.name && ARRAY_PUSH(&contents->exhibits, exhibit) &&
            ARRAY_PUSH(&contents->cards, card)) ||
           report_no_memory(finder->reporter);
}

/* "Back to Back" for Back_to_Back. */
static const char *name_of_file(struct arena *arena, struct slice stem)
{
    char *name = arena_string(arena, stem);
    for (char *gap = name; gap && (gap = strchr(gap, '_'));)
        *gap = ' ';
    return name;
}

static struct slice stem_of(const char *path)
{
    const char *name = path_base_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? slice_between(name, dot) : slice_of(name);
}

static bool add_file(struct finder *finder, const char *path, const char *section)
{
    struct arena *arena = &finder->contents->arena;
    return add_exhibit(finder, path, (struct exhibit){.path = path},
                       (struct card){.id = arena_string(arena, stem_of(path)),
                                     .name = name_of_file(arena, stem_of(path)),
                                     .section = section});
}

/* Digits count as numbers, so that 2p comes before 10p. */
static int compare_naturally(const void *left, const void *right)
{
    const char *a = ((const struct listed *)left)->name;
    const char *b = ((const struct listed *)right)->name;
    for (size_t i = 0; a[i] || b[i]; i++) {
        size_t a_digits = strspn(a + i, "0123456789");
        size_t b_digits = strspn(b + i, "0123456789");
        if (a_digits && b_digits && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        if (to_lower(a[i]) != to_lower(b[i]))
            return (uint8_t)to_lower(a[i]) - (uint8_t)to_lower(b[i]);
    }
    return strcmp(a, b);
}

/* Its files come first, and then each subfolder as a section. Links to folders are not followed. */
static bool add_folder(struct finder *finder, const char *path, const char *section)
{
    struct arena *arena = &finder->contents->arena;
    struct listing listing;
    int error = folder_list(path, arena, &listing);
    bool is_added = !error || file_report(path, error, finder->reporter);
    bool lacks_memory = false;
    array_sort((void *)listing.items, listing.count, sizeof *listing.items, compare_naturally);
    for (size_t i = 0; is_added && i < listing.count; i++) {
        const struct listed *entry = &listing.items[i];
        if (entry->name[0] != '.' && (entry->kind == OS_FILE || entry->kind == OS_LINK) &&
            file_holds_map(entry->path, &lacks_memory))
            is_added = add_file(finder, entry->path, section);
    }
    for (size_t i = 0; is_added && i < listing.count; i++) {
        const struct listed *entry = &listing.items[i];
        if (entry->name[0] == '.' || entry->kind != OS_FOLDER)
            continue;
        const char *inner =
            section ? path_in_folder(arena, section, entry->name, NULL) : entry->name;
        lacks_memory |= !inner;
        is_added = add_folder(finder, entry->path, inner);
    }
    return is_added && (!lacks_memory || report_no_memory(finder->reporter));
}

/* The last part of a folder's path, even of one like "." or "maps/". */
static const char *name_of_folder(struct arena *arena, const char *path)
{
    const char *real = path_resolve(arena, path);
    return name_of_file(arena, slice_of(path_base_name(real ? real : path)));
}

static bool add_path(struct finder *finder, const char *path, bool is_alone)
{
    struct os_status status = os_status(path);
    if (status.error)
        return file_report(path, status.error, finder->reporter);
    if (status.kind != OS_FOLDER)
        return add_file(finder, path, NULL);
    const char *name = name_of_folder(&finder->contents->arena, path);
    if (is_alone)
        finder->contents->title = name;
    return name ? add_folder(finder, path, is_alone ? NULL : name)
                : report_no_memory(finder->reporter);
}

static const char *plain_or(struct arena *arena, const char *markup, const char *otherwise)
{
    const char *plain = markup_to_plain(arena, slice_of(markup));
    return plain && !plain[0] ? otherwise : plain;
}

static bool add_way(struct finder *finder, const struct way *way, const char *only_id)
{
    struct arena *arena = &finder->contents->arena;
    const char *section = way->campaign ? plain_or(arena, way->name, way->campaign) : "Multiplayer";
    struct card card = {way->campaign ? way->campaign : "multiplayer", section,
                        .campaign = way->campaign, .section = section};
    if (way->fails || !section)
        return add_exhibit(finder, way->title, (struct exhibit){.way = way}, card);
    for (size_t i = 0; i < way->scenarios.count; i++) {
        const struct way_scenario *scenario = &way->scenarios.items[i];
        struct origin at = scenario->at;
        card.id = scenario->id[0] ? scenario->id : arena_string(arena, stem_of(at.file));
        card.name = plain_or(arena, scenario->name, card.id);
        if ((!only_id || !strcmp(only_id, scenario->id)) &&
            !add_exhibit(finder, arena_printf(arena, "%s:%u:%s", at.file, at.line, scenario->id),
                         (struct exhibit){NULL, way, scenario}, card))
            return false;
    }
    return true;
}

/* A scenario that several ways have is shown once, and so in its first campaign if it has one. */
static bool add_scenarios(struct finder *finder, const struct sources *sources,
                          bool is_multiplayer_only)
{
    struct survey *survey = &finder->contents->survey;
    if (!survey_take(survey, sources, survey_usual_reach(sources), finder->reporter))
        return false;
    for (enum way_kind kind = is_multiplayer_only ? WAY_MULTIPLAYER : WAY_CAMPAIGN;
         kind != WAY_EDITOR; kind--)
        for (size_t i = 0; i < survey->ways.count; i++)
            if (survey->ways.items[i]->kind == kind &&
                !add_way(finder, survey->ways.items[i], sources->scenario_id))
                return false;
    return true;
}

static const char *title_of_sources(struct gallery_contents *contents,
                                    const struct sources *sources, bool is_multiplayer_only)
{
    if (sources->campaign || is_multiplayer_only)
        return contents->cards.items[0].section;
    if (sources->lists[SOURCE_ADDONS].count == 1)
        return name_of_folder(&contents->arena, sources->lists[SOURCE_ADDONS].items[0]);
    return "Scenarios";
}

static bool report_nothing(const struct sources *sources, bool has_surveyed,
                           const struct reporter *reporter)
{
    if (!has_surveyed)
        return report_error(reporter, NULL, CODE_NO_MAPS,
                            "there is no .map, .tmx, .tmj or scenario's .cfg in the folders given");
    if (sources->scenario_id)
        return report_error(reporter, NULL, CODE_UNKNOWN_SCENARIO,
                            "there is no scenario '%s'; terrac list scenarios names them",
                            sources->scenario_id);
    return report_error(reporter, NULL, CODE_NO_MAPS,
                        "these sources have no scenario; to show maps, name their folder");
}

static bool find_all(struct finder *finder, struct sources *sources, struct gallery_choice choice)
{
    struct gallery_contents *contents = finder->contents;
    bool needs_survey = !choice.path_count;
    for (size_t i = 0; i < choice.path_count; i++) {
        const char *path = choice.paths[i];
        if (choice.is_files_only || !folder_is_addon(path)) {
            if (!add_path(finder, path, choice.path_count == 1))
                return false;
        } else if (!(needs_survey = ARRAY_PUSH(&sources->lists[SOURCE_ADDONS], path))) {
            return report_no_memory(finder->reporter);
        }
    }
    bool has_files = contents->cards.count > 0;
    if (needs_survey && !add_scenarios(finder, sources, choice.is_multiplayer_only))
        return false;
    if (!contents->cards.count)
        return report_nothing(sources, needs_survey, finder->reporter);
    if (!has_files)
        contents->title = title_of_sources(contents, sources, choice.is_multiplayer_only);
    return (contents->title &&
            cards_name_folders(contents->cards.items, contents->cards.count, &contents->arena)) ||
           report_no_memory(finder->reporter);
}

bool gallery_contents_find(struct gallery_contents *contents, struct sources *sources,
                           struct gallery_choice choice, const struct reporter *reporter)
{
    *contents = (struct gallery_contents){.title = "Maps"};
    struct finder finder = {contents, .reporter = reporter};
    bool is_found = find_all(&finder, sources, choice);
    names_release(&finder.seen);
    return is_found;
}

void gallery_contents_release(struct gallery_contents *contents)
{
    free(contents->exhibits.items);
    free(contents->cards.items);
    survey_release(&contents->survey);
    arena_release(&contents->arena);
}
