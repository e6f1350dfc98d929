/* Questions to a rule set about terrain types, times of day and its scenario. */
#ifndef TERRAC_RULES_LOOKUP_H
#define TERRAC_RULES_LOOKUP_H

#include "map/map.h"
#include "rules/ruleset.h"

/* A zeroed one is no time at all: no `tod` variant shows, and nothing is tinted. */
struct time_of_day {
    const char *id; /* lives as long as the rule set */
    int red, green, blue;
};

/* Whether a type has this code, or types have its base and its overlay. Where no types are defined
 * at all, every code is known. */
bool terrain_is_known(const struct ruleset *set, struct terrain terrain);
/* Reports an unknown code, with the nearest known one. `where` starts the message. */
bool terrain_require_known(const struct ruleset *set, struct terrain terrain, const char *where,
                           const struct origin *at, const struct reporter *reporter);
/* Reports the unknown codes that a map uses. */
bool map_check_codes(const struct ruleset *set, const struct map *map,
                     const struct reporter *reporter);
/* The same, with warnings. */
bool map_warn_of_codes(const struct ruleset *set, const struct map *map,
                       const struct reporter *reporter);

struct time_of_day time_by_number(const struct ruleset *set, uint32_t number);
/* `text` is an id or "R,G,B". With NULL, it is the scenario's current time, or none. */
bool time_find(const struct ruleset *set, const char *text, struct time_of_day *time,
               const struct reporter *reporter);

/* The map of the scenario that was loaded. The caller frees it. */
struct map *scenario_map(const struct ruleset *set, const struct reporter *reporter);

#endif
