#include "workspace/code_advice.h"

#include "rules/load/addons/addons.h"
#include "rules/load/load.h"
#include "rules/load/survey.h"
#include "rules/lookup.h"

enum { MOST_WAYS = 16 };

static bool knows_codes(const struct sources *sources, const struct map *map)
{
    struct ruleset *set = ruleset_load(sources, NULL, NULL);
    bool knows = set && map_check_codes(set, map, NULL);
    ruleset_free(set);
    return knows;
}

static bool try_campaigns(struct buffer *options, const struct sources *sources,
                          const struct map *map)
{
    struct survey survey;
    bool is_taken = survey_campaigns(&survey, sources, OWNER_USER, NULL);
    bool is_found = false;
    for (size_t i = 0; is_taken && !is_found && i < survey.ways.count && i < MOST_WAYS; i++) {
        struct sources one = sources_of_way(sources, survey.ways.items[i], NULL);
        is_found = knows_codes(&one, map);
        if (is_found)
            buffer_printf(options, " --campaign %s", one.campaign);
    }
    survey_release(&survey);
    return is_found;
}

static bool try_played(struct buffer *options, const struct sources *sources, const struct map *map)
{
    if (sources->campaign || !sources_name_wml(sources))
        return false;
    struct sources multiplayer = *sources;
    multiplayer.symbols = "MULTIPLAYER";
    if (!knows_codes(&multiplayer, map))
        return try_campaigns(options, sources, map);
    buffer_add_text(options, " -D MULTIPLAYER");
    return true;
}

void options_for_codes(struct buffer *options, const struct sources *sources, const struct map *map)
{
    struct arena arena = {0};
    bool names_addon = sources->lists[SOURCE_ADDONS].count;
    const char *around = !names_addon && map->file ? addon_around(&arena, map->file) : NULL;
    struct sources wider = *sources;
    if (around) {
        wider.lists[SOURCE_ADDONS].items = &around;
        wider.lists[SOURCE_ADDONS].count = 1;
        buffer_printf(options, " --addon %s", around);
    }
    if (!(around && knows_codes(&wider, map)) && !try_played(options, &wider, map))
        options->size = 0;
    arena_release(&arena);
}
