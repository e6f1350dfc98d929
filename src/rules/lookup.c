#include "rules/lookup.h"

#include "base/text/suggest.h"
#include "map/map_file.h"
#include "rules/terrain_types.h"

#include <stdio.h>

enum { UNKNOWN_CODES_SHOWN = 10 };

static bool has_type(const struct ruleset *set, struct terrain terrain)
{
    return terrain_type_find(set, terrain) != NULL;
}

static struct terrain base_of(struct terrain terrain)
{
    return (struct terrain){terrain.base, NO_LAYER};
}

static struct terrain overlay_of(struct terrain terrain)
{
    return (struct terrain){NO_LAYER, terrain.overlay};
}

bool terrain_is_known(const struct ruleset *set, struct terrain terrain)
{
    return !set->types.count || has_type(set, terrain) ||
           (has_type(set, base_of(terrain)) && has_type(set, overlay_of(terrain)));
}

bool terrain_require_known(const struct ruleset *set, struct terrain terrain, const char *where,
                           const struct origin *at, const struct reporter *reporter)
{
    if (terrain_is_known(set, terrain))
        return true;
    struct terrain_text typed = terrain_format(terrain);
    struct suggestion suggestion = suggestion_for_part(slice_of(typed.text), 1);
    bool base_is_known = has_type(set, base_of(terrain));
    for (size_t i = 0; i < set->types.count; i++) {
        struct terrain code = set->types.items[i].code;
        if (code.base == NO_LAYER && base_is_known)
            code.base = terrain.base;
        else if (code.overlay == NO_LAYER && has_type(set, overlay_of(terrain)))
            code.overlay = terrain.overlay;
        struct terrain_text known = terrain_format(code);
        if (code.base != NO_LAYER && !strchr(known.text, '*'))
            suggestion_offer(&suggestion, slice_of(known.text));
    }
    return report_error(reporter, at, CODE_UNKNOWN_TERRAIN,
                        "%sno [terrain_type] has the code '%s'%s", where, typed.text,
                        suggestion_hint(&suggestion));
}

static bool find_first_use(const struct map *map, size_t code, struct hex *hex)
{
    for (size_t cell = 0; cell < map_hex_count(map); cell++) {
        if (map->cells[cell] == code) {
            *hex = (struct hex){(int)(cell % (size_t)map->width), (int)(cell / (size_t)map->width)};
            return true;
        }
    }
    return false;
}

bool map_check_codes(const struct ruleset *set, const struct map *map,
                     const struct reporter *reporter)
{
    int unknown = 0;
    for (size_t i = 0; i < map->codes.count && unknown < UNKNOWN_CODES_SHOWN; i++) {
        const struct map_code *code = &map->codes.items[i];
        struct hex hex;
        if (terrain_is_known(set, code->terrain) || !find_first_use(map, i, &hex))
            continue;
        char where[64];
        if (code->column)
            snprintf(where, sizeof where, "column %u, hex %d,%d: ", code->column, hex.x, hex.y);
        else
            snprintf(where, sizeof where, "hex %d,%d: ", hex.x, hex.y);
        struct origin at = {.file = map->file, .line = code->line};
        unknown += !terrain_require_known(set, code->terrain, where, &at, reporter);
    }
    return unknown == 0;
}

static void soften(void *context, const struct diagnostic *diagnostic)
{
    struct diagnostic softer = *diagnostic;
    if (softer.code == CODE_UNKNOWN_TERRAIN)
        softer.severity = SEVERITY_WARNING;
    report_forward(*(const struct reporter **)context, &softer);
}

bool map_warn_of_codes(const struct ruleset *set, const struct map *map,
                       const struct reporter *reporter)
{
    return map_check_codes(set, map, &(struct reporter){soften, &reporter});
}

struct time_of_day time_by_number(const struct ruleset *set, uint32_t number)
{
    if (number >= set->times.count)
        return (struct time_of_day){0};
    const struct schedule_time *time = &set->times.items[number];
    return (struct time_of_day){ruleset_text(set, time->id), time->red, time->green, time->blue};
}

static bool parse_colour(struct slice text, struct time_of_day *time)
{
    int64_t shifts[3];
    struct slice part;
    for (size_t i = 0; i < COUNT_OF(shifts); i++)
        if (!slice_split(&text, ',', &part) ||
            !slice_to_integer(part, -LARGEST_TINT, LARGEST_TINT, &shifts[i]))
            return false;
    *time = (struct time_of_day){NULL, (int)shifts[0], (int)shifts[1], (int)shifts[2]};
    return text.data == NULL;
}

bool time_find(const struct ruleset *set, const char *text, struct time_of_day *time,
               const struct reporter *reporter)
{
    *time = time_by_number(set, set->facts.current_time);
    if (!text)
        return true;
    if (strchr(text, ','))
        return parse_colour(slice_of(text), time) ||
               report_error(reporter, NULL, CODE_UNKNOWN_TIME,
                            "'%s' is not R,G,B: three whole numbers from -%d to %d", text,
                            LARGEST_TINT, LARGEST_TINT);
    struct suggestion suggestion = suggestion_for(slice_of(text));
    for (uint32_t i = 0; i < set->times.count; i++) {
        *time = time_by_number(set, i);
        if (strcmp(time->id, text) == 0)
            return true;
        suggestion_offer(&suggestion, slice_of(time->id));
    }
    struct buffer known = {0};
    for (uint32_t i = 0; i < set->times.count && i < 6; i++)
        buffer_printf(&known, "%s%s", i ? ", " : "; try R,G,B or an id such as ",
                      time_by_number(set, i).id);
    report_error(reporter, NULL, CODE_UNKNOWN_TIME, "no schedule has the time '%s'%s", text,
                 suggestion.nearest[0] ? suggestion_hint(&suggestion) : buffer_text(&known));
    buffer_release(&known);
    return false;
}

struct map *scenario_map(const struct ruleset *set, const struct reporter *reporter)
{
    struct origin_chain chain;
    const struct origin *at = ruleset_origin(set, set->facts.map_place, &chain);
    if (at)
        return map_parse(ruleset_slice(set, set->facts.map_text), at, reporter);
    report_error(reporter, NULL, CODE_NO_MAP, "these rules were loaded without a scenario");
    return NULL;
}
