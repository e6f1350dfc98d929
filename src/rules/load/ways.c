#include "rules/load/ways.h"

#include "base/text/suggest.h"
#include "rules/load/scenario_tags.h"
#include "rules/load/way_symbols.h"
#include "wml/shown_value.h"

static const char *const surveyed_tags[] = {"campaign", "modification", SCENARIO_TAGS, NULL};

enum { FIRST_CAMPAIGN = WAY_CAMPAIGN };

const char *editor_symbols(const struct sources *sources)
{
    /* The game never defines both EDITOR and MULTIPLAYER. With both, WML that is included under
     * each would be read twice. */
    for (size_t i = 0; i < sources->lists[SOURCE_DEFINES].count; i++)
        if (strcmp(sources->lists[SOURCE_DEFINES].items[i], "MULTIPLAYER") == 0)
            return "";
    return sources->base == BASE_BARE ? "" : "EDITOR";
}

/* NULL when memory runs out. */
static struct way *add_way(struct survey *survey, struct way way)
{
    struct way *kept = arena_copy(&survey->arena, &way, sizeof way);
    return kept && ARRAY_PUSH(&survey->ways, kept) ? kept : NULL;
}

bool surveyor_begin(struct surveyor *surveyor)
{
    surveyor->menu = (struct way){.symbols = ""};
    surveyor->editor =
        add_way(surveyor->survey,
                (struct way){WAY_EDITOR, "the editor", editor_symbols(surveyor->layout->sources),
                             .owner = OWNER_BASE});
    surveyor->multiplayer =
        add_way(surveyor->survey,
                (struct way){WAY_MULTIPLAYER, "multiplayer", "MULTIPLAYER", .owner = OWNER_BASE});
    return (surveyor->editor && surveyor->multiplayer) || report_no_memory(surveyor->reporter);
}

void surveyor_release(struct surveyor *surveyor)
{
    free(surveyor->menu.scenarios.items);
    names_release(&surveyor->campaign_ids);
}

static const char *copy_value(struct arena *arena, const struct wml_tag *tag, const char *key)
{
    struct slice value = wml_value(tag, key);
    return value.size ? arena_string(arena, value) : "";
}

static const char *copy_name(struct arena *arena, const struct wml_tag *tag)
{
    struct buffer name = {0};
    wml_add_shown_value(&name, wml_key(tag, "name"));
    const char *copy = name.failed ? NULL : arena_string(arena, slice_trim(buffer_slice(&name)));
    buffer_release(&name);
    return copy;
}

/* False when memory runs out. */
static bool locate_tag(struct arena *arena, const struct trees *trees, const struct wml_tag *tag,
                       struct origin *at, enum owner *owner)
{
    const struct origin *call = origin_outermost(&tag->at);
    const char *file = call->file ? call->file : trees->last_file_shown;
    wml_portable_name(trees->wml, file, owner);
    *at = (struct origin){.file = arena_string(arena, slice_of(file)), .line = call->line};
    return at->file != NULL;
}

/* A campaign that only multiplayer shows is played there. False when memory runs out. */
static bool note_campaign(struct surveyor *surveyor, const struct trees *trees,
                          const struct wml_tag *tag, struct names *seen, bool in_menu)
{
    struct survey *survey = surveyor->survey;
    struct arena *arena = &survey->arena;
    struct way way = {WAY_CAMPAIGN, .campaign = copy_value(arena, tag, "id"),
                      .name = copy_name(arena, tag)};
    way.title = way.campaign ? arena_printf(arena, "the campaign %s", way.campaign) : NULL;
    if (!way.title || !way.name ||
        !campaign_set_symbols(&way, tag, surveyor->layout->sources, !in_menu, arena) ||
        !locate_tag(arena, trees, tag, &way.at, &way.owner))
        return false;
    if (!way.campaign[0] || names_find(seen, slice_of(way.campaign)) != NO_NAME)
        return true;
    uint32_t number = names_intern(&surveyor->campaign_ids, slice_of(way.campaign));
    if (number == NO_NAME || names_intern(seen, slice_of(way.campaign)) == NO_NAME)
        return false;
    if (FIRST_CAMPAIGN + number == survey->ways.count)
        return add_way(survey, way) != NULL;
    if (in_menu)
        *survey->ways.items[FIRST_CAMPAIGN + number] = way;
    return true;
}

static bool note_campaigns(struct surveyor *surveyor, const struct trees *trees, bool in_menu)
{
    struct names seen = {0};
    bool noted = true;
    for (size_t i = 0; i < trees->roots.count; i++)
        FOR_EACH_CHILD (tag, trees->roots.items[i], "campaign")
            noted = noted && note_campaign(surveyor, trees, tag, &seen, in_menu);
    names_release(&seen);
    return noted;
}

static bool note_scenario(struct arena *arena, const struct trees *trees, const struct wml_tag *tag,
                          struct way *way)
{
    struct way_scenario scenario = {copy_value(arena, tag, "id"),
                                    copy_name(arena, tag),
                                    .symbols =
                                        way->kind == WAY_MULTIPLAYER
                                            ? multiplayer_symbols(trees, tag, way->symbols, arena)
                                            : way->symbols,
                                    .is_multiplayer = slice_is(tag->name, "multiplayer"),
                                    .is_generated = scenario_generator(tag) != NULL,
                                    .is_in_last_file = trees_last_file_made(trees, tag)};
    return scenario.id && scenario.name && scenario.symbols &&
           locate_tag(arena, trees, tag, &scenario.at, &scenario.owner) &&
           ARRAY_PUSH(&way->scenarios, scenario);
}

static bool note_scenarios(struct arena *arena, const struct trees *trees, struct way *way)
{
    for (size_t i = 0; i < trees->roots.count; i++)
        for (const struct wml_tag *tag = trees->roots.items[i]->first_child; tag; tag = tag->next)
            if (tag_is_scenario(tag) && !note_scenario(arena, trees, tag, way))
                return false;
    return true;
}

struct listener {
    struct buffer first_error;
    bool lacks_memory;
};

static void listen(void *context, const struct diagnostic *diagnostic)
{
    struct listener *listener = context;
    listener->lacks_memory |= diagnostic->code == CODE_NO_MEMORY;
    if (diagnostic->severity != SEVERITY_ERROR || listener->first_error.size)
        return;
    if (diagnostic->at && diagnostic->at->file) {
        origin_format(&listener->first_error, diagnostic->at);
        buffer_add_text(&listener->first_error, ": ");
    }
    buffer_add_text(&listener->first_error, diagnostic->message);
}

bool surveyor_read(struct surveyor *surveyor, struct way *way)
{
    if (way->is_read)
        return true;
    struct listener listener = {0};
    struct trees trees;
    way->is_read = true;
    way->fails = !trees_read_as(&trees, surveyor->layout, surveyor->inputs, way->symbols,
                                surveyed_tags, &(struct reporter){listen, &listener});
    way->failure = arena_string(&surveyor->survey->arena, buffer_slice(&listener.first_error));
    bool lacks_memory = listener.lacks_memory || listener.first_error.failed || !way->failure;
    buffer_release(&listener.first_error);
    bool in_menu = way == &surveyor->menu;
    if (!way->fails && (in_menu || way == surveyor->multiplayer))
        lacks_memory |= !note_campaigns(surveyor, &trees, in_menu);
    if (!way->fails && !in_menu)
        lacks_memory |= !note_scenarios(&surveyor->survey->arena, &trees, way);
    trees_release(&trees);
    return !lacks_memory || report_no_memory(surveyor->reporter);
}

/* Adds the scenarios of `other` whose ids are not in `seen`. False when memory runs out. */
static bool add_new_scenarios(struct way *way, const struct way *other, struct names *seen)
{
    for (size_t i = 0; i < other->scenarios.count; i++) {
        struct way_scenario scenario = other->scenarios.items[i];
        uint32_t count = names_count(seen);
        uint32_t number = names_intern(seen, slice_of(scenario.id));
        if (number == NO_NAME || ((number == count || scenario.is_in_last_file) &&
                                  !ARRAY_PUSH(&way->scenarios, scenario)))
            return false;
    }
    return true;
}

bool surveyor_read_difficulties(struct surveyor *surveyor, struct way *way)
{
    struct names seen = {0};
    bool is_read = surveyor_read(surveyor, way);
    for (size_t i = 0; is_read && i < way->scenarios.count; i++)
        is_read = names_intern(&seen, slice_of(way->scenarios.items[i].id)) != NO_NAME ||
                  report_no_memory(surveyor->reporter);
    while (is_read && !way->fails && way->other_difficulties && *way->other_difficulties) {
        struct way other = {WAY_CAMPAIGN, .symbols = *way->other_difficulties++};
        is_read = surveyor_read(surveyor, &other) &&
                  (add_new_scenarios(way, &other, &seen) || report_no_memory(surveyor->reporter));
        free(other.scenarios.items);
    }
    names_release(&seen);
    return is_read;
}

bool surveyor_report(struct surveyor *surveyor, const struct way *way)
{
    struct trees trees;
    bool is_read = trees_read_as(&trees, surveyor->layout, surveyor->inputs, way->symbols,
                                 surveyed_tags, surveyor->reporter);
    trees_release(&trees);
    /* Both readings saw the same files, so if this one works, the first lacked memory. */
    return is_read && report_no_memory(surveyor->reporter);
}

static void report_unknown_campaign(const struct surveyor *surveyor, const char *id)
{
    struct buffer known = {0};
    struct suggestion suggestion = suggestion_for(slice_of(id));
    for (uint32_t i = 0; i < names_count(&surveyor->campaign_ids); i++) {
        suggestion_offer(&suggestion, names_slice(&surveyor->campaign_ids, i));
        buffer_add_text(&known, i ? ", " : "; there are ");
        buffer_add_slice(&known, names_slice(&surveyor->campaign_ids, i));
    }
    const char *hint = known.size ? buffer_text(&known) : "; campaigns come from --game or --addon";
    report_error(surveyor->reporter, NULL, CODE_UNKNOWN_CAMPAIGN, "there is no campaign '%s'%s", id,
                 suggestion.nearest[0] ? suggestion_hint(&suggestion) : hint);
    buffer_release(&known);
}

struct way *surveyor_campaign(struct surveyor *surveyor, const char *id)
{
    struct way *menus[] = {&surveyor->menu, surveyor->multiplayer};
    for (size_t i = 0; i < COUNT_OF(menus); i++) {
        if (!surveyor_read(surveyor, menus[i]) ||
            (menus[i]->fails && !surveyor_report(surveyor, menus[i])))
            return NULL;
        uint32_t number = names_find(&surveyor->campaign_ids, slice_of(id));
        if (number != NO_NAME)
            return surveyor->survey->ways.items[FIRST_CAMPAIGN + number];
    }
    report_unknown_campaign(surveyor, id);
    return NULL;
}
