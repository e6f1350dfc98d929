#include "inspect/info/info.h"

#include "rules/terrain_types.h"
#include "scenario/terrain_name.h"
#include "wml/paths.h"

struct code_use {
    bool is_used; /* the border counts here */
    size_t inner_count;
};

static bool add_start(struct map_info *info, struct names *taken, struct map_label start)
{
    uint32_t number = start.name ? names_intern(taken, slice_of(start.name)) : NO_NAME;
    return number < info->starts.count || (number != NO_NAME && ARRAY_PUSH(&info->starts, start));
}

static bool gather_starts(struct map_info *info)
{
    const struct scenario *scenario = info->scenario;
    struct names taken = {0};
    bool is_added = true;
    for (size_t i = 0; is_added && i < scenario->sides.count; i++) {
        const struct scenario_side *side = &scenario->sides.items[i];
        is_added = !side->has_start ||
                   add_start(info, &taken,
                             (struct map_label){side->start,
                                                arena_printf(&info->arena, "%d", side->number)});
    }
    for (size_t i = 0; is_added && i < scenario->map->labels.count; i++)
        is_added = add_start(info, &taken, scenario->map->labels.items[i]);
    names_release(&taken);
    return is_added;
}

/* The add-on is the one that calls the macro, if a macro made the type. */
static bool add_addon_of(struct map_info *info, const struct ruleset *set,
                         const struct terrain_type *type)
{
    uint32_t place = type ? ruleset_outermost(set, type->place) : NONE;
    if (place == NONE)
        return true;
    struct slice path =
        ruleset_slice(set, set->files.items[set->places.items[place].file].portable);
    struct slice addon = wml_path_take_addon(&path);
    return !addon.size || names_intern(&info->addons, addon) != NO_NAME;
}

static bool add_code(struct map_info *info, const struct ruleset *set, struct terrain terrain,
                     size_t count)
{
    struct terrain_types types = terrain_types_of(set, terrain);
    uint32_t roles = terrain_roles(set, terrain);
    info->village_count += roles & ROLE_VILLAGE ? count : 0;
    info->keep_count += roles & ROLE_KEEP ? count : 0;
    bool is_known = terrain_is_known(set, terrain);
    struct terrain_count counted = {
        terrain, is_known ? terrain_name(&info->arena, set, terrain) : "", count};
    return counted.name && (!count || ARRAY_PUSH(&info->terrains, counted)) &&
           (is_known || ARRAY_PUSH(&info->unknown, terrain)) &&
           add_addon_of(info, set, types.base) && add_addon_of(info, set, types.overlay);
}

static int compare_commonest_first(const void *left, const void *right)
{
    const struct terrain_count *a = left;
    const struct terrain_count *b = right;
    return a->count != b->count
               ? order_of((int64_t)b->count, (int64_t)a->count)
               : strcmp(terrain_format(a->terrain).text, terrain_format(b->terrain).text);
}

static bool gather_terrains(struct map_info *info, const struct ruleset *set)
{
    const struct map *map = info->scenario->map;
    struct code_use *uses = arena_calloc(&info->arena, map->codes.count, sizeof *uses);
    for (struct hex hex = {0, 0}; uses && hex.y < map->height; hex.y++) {
        for (hex.x = 0; hex.x < map->width; hex.x++) {
            struct code_use *use = &uses[map->cells[map_index(map, hex)]];
            *use = (struct code_use){true, use->inner_count + map_is_inner(map, hex)};
        }
    }
    bool is_added = uses != NULL;
    for (size_t i = 0; is_added && i < map->codes.count; i++)
        is_added = !uses[i].is_used ||
                   add_code(info, set, map->codes.items[i].terrain, uses[i].inner_count);
    array_sort(info->terrains.items, info->terrains.count, sizeof *info->terrains.items,
               compare_commonest_first);
    return is_added;
}

bool map_info_gather(struct map_info *info, const struct ruleset *set, const struct map *map,
                     const struct reporter *reporter)
{
    *info = (struct map_info){.scenario = scenario_read(set, map, reporter)};
    if (!info->scenario)
        return false;
    info->columns = int_max(0, info->scenario->map->width - 2);
    info->rows = int_max(0, info->scenario->map->height - 2);
    map_warn_of_codes(set, info->scenario->map, reporter);
    scenario_note_omissions(info->scenario, SHOWN_ALL, reporter);
    return (gather_starts(info) && gather_terrains(info, set)) || report_no_memory(reporter);
}

void map_info_release(struct map_info *info)
{
    scenario_free(info->scenario);
    free(info->starts.items);
    free(info->terrains.items);
    free(info->unknown.items);
    names_release(&info->addons);
    arena_release(&info->arena);
}
