/* What makes a tag a scenario, and where its map comes from. */
#ifndef TERRAC_RULES_LOAD_SCENARIO_TAGS_H
#define TERRAC_RULES_LOAD_SCENARIO_TAGS_H

#include "base/array.h"
#include "wml/tree.h"

#define SCENARIO_TAGS "scenario", "multiplayer", "test", "tutorial"

static inline bool tag_is_scenario(const struct wml_tag *tag)
{
    static const char *const names[] = {SCENARIO_TAGS};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (slice_is(tag->name, names[i]))
            return true;
    return false;
}

static inline bool scenario_has_map(const struct wml_tag *tag)
{
    return wml_value(tag, "map_data").size || wml_value(tag, "map_file").size;
}

/* The key that has the game generate the map, or NULL. A map of its own counts first. */
static inline const char *scenario_generator(const struct wml_tag *tag)
{
    if (scenario_has_map(tag))
        return NULL;
    if (wml_value(tag, "scenario_generation").size)
        return "scenario_generation";
    return wml_value(tag, "map_generation").size ? "map_generation" : NULL;
}

#endif
