/* Each terrain gets the map that `new` writes for its kind, and these lie side by side. */
#include "author/sampler.h"

#include "author/codes.h"
#include "author/template.h"
#include "inspect/rule_names.h"
#include "map/map_file.h"
#include "rules/terrain_types.h"

struct plot {
    enum terrain_kind kind;
    struct terrain_text code, keep;
};

typedef ARRAY(struct plot) plot_list;

static bool is_own(const struct ruleset *set, const struct terrain_type *type)
{
    return type_is_users(set, type) && !strchr(terrain_format(type->code).text, '*') &&
           terrain_type_find(set, type->code) == type;
}

/* Whether the user also has this code with `letter` at `index`. */
static bool has_sibling(const struct ruleset *set, struct terrain_text code, size_t index,
                        char letter)
{
    code.text[index] = letter;
    struct terrain terrain;
    const struct terrain_type *type =
        terrain_parse(slice_of(code.text), &terrain) ? terrain_type_find(set, terrain) : NULL;
    return type && is_own(set, type);
}

static bool is_whole_bridge(const struct ruleset *set, struct terrain_text code)
{
    size_t last = strlen(code.text) - 1;
    bool is_whole = strchr(BRIDGE_DIRECTIONS, code.text[last]);
    for (const char *direction = BRIDGE_DIRECTIONS; is_whole && *direction; direction++)
        is_whole = has_sibling(set, code, last, *direction);
    return is_whole;
}

/* False if another type's plot shows it. */
static bool plan_plot(const struct ruleset *set, const struct terrain_type *type, struct plot *plot)
{
    struct terrain_text code = terrain_format(type->code);
    *plot = (struct plot){code.text[0] == 'X' ? TERRAIN_WALL : TERRAIN_GROUND, code, code};
    if (terrain_is_overlay(type->code) && is_whole_bridge(set, code)) {
        plot->kind = TERRAIN_BRIDGE;
        plot->code.text[strlen(code.text) - 1] = '\0';
        return slice_ends_with(slice_of(code.text), "|");
    }
    if (terrain_is_overlay(type->code)) {
        plot->kind = code.text[1] == 'F' ? TERRAIN_FOREST : TERRAIN_VILLAGE;
    } else if (code.text[0] == 'C' || code.text[0] == 'K') {
        plot->kind = TERRAIN_CASTLE;
        if (has_sibling(set, code, 0, 'K'))
            plot->keep.text[0] = 'K';
        return code.text[0] == 'C' || !has_sibling(set, code, 0, 'C');
    }
    return true;
}

static struct map *draw_plot(const struct plot *plot, const struct reporter *reporter)
{
    struct buffer text = {0};
    template_fill(
        &text, kind_facts(plot->kind)->map,
        (struct template_slot[]){{"@CODE@", plot->code.text}, {"@KEEP@", plot->keep.text}, {0}});
    struct map *map = NULL;
    if (text.failed)
        report_no_memory(reporter);
    else
        map = map_parse(buffer_slice(&text), IN_FILE("(the sample map)"), reporter);
    buffer_release(&text);
    return map;
}

static bool paste(struct map *map, const struct map *plot, struct hex corner,
                  const struct reporter *reporter)
{
    for (int y = 0; y < plot->height; y++)
        for (int x = 0; x < plot->width; x++)
            if (!map_set(map, (struct hex){corner.x + x, corner.y + y},
                         map_get(plot, (struct hex){x, y}), reporter))
                return false;
    return true;
}

/* All the templates have one size, whose width is even. */
static bool lay_out(const plot_list *plots, struct map **map, const struct reporter *reporter)
{
    int count = (int)plots->count;
    int columns = 1;
    while (columns * columns < count)
        columns++;
    bool is_done = true;
    for (int i = 0; is_done && i < count; i++) {
        struct map *plot = draw_plot(&plots->items[i], reporter);
        if (plot && !*map)
            *map = map_new(columns * plot->width, (count + columns - 1) / columns * plot->height,
                           map_get(plot, (struct hex){0}), NULL, reporter);
        is_done =
            plot && *map &&
            paste(*map, plot, (struct hex){i % columns * plot->width, i / columns * plot->height},
                  reporter);
        map_free(plot);
    }
    return is_done;
}

bool sampler_map(const struct ruleset *set, struct map **map, const struct reporter *reporter)
{
    plot_list plots = {0};
    bool is_done = true;
    *map = NULL;
    for (size_t i = 0; is_done && i < set->types.count; i++) {
        struct plot plot;
        if (is_own(set, &set->types.items[i]) && plan_plot(set, &set->types.items[i], &plot))
            is_done = ARRAY_PUSH(&plots, plot) || report_no_memory(reporter);
    }
    is_done = is_done && lay_out(&plots, map, reporter);
    free(plots.items);
    if (!is_done) {
        map_free(*map);
        *map = NULL;
    }
    return is_done;
}
