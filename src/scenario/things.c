/* The actions that place and remove items, labels and time areas. */
#include "image/bitmap.h"
#include "rules/compile/definitions.h"
#include "scenario/playing.h"

#include <math.h>

static bool has_room(struct playing *playing, size_t count, const char *unit)
{
    return count <= LIMIT_SCENARIO_THINGS || playing_refuse(playing, LIMIT_SCENARIO_THINGS, unit);
}

static bool is_hidden_from_players(struct playing *playing, const struct wml_tag *tag)
{
    struct slice teams = wml_value(tag, "team_name");
    return teams.size && !sides_have_player_in(playing, teams);
}

static double real_value(const struct wml_tag *tag, const char *key)
{
    struct slice text = wml_value(tag, key);
    double value;
    return text.size && slice_to_real(text, &value) ? value : 0;
}

static struct scenario_item item_of(struct playing *playing, const struct wml_tag *tag)
{
    enum { DEEPEST = 100 };
    return (struct scenario_item){
        .image = playing_keep(playing, wml_value(tag, "image")),
        .halo = playing_keep(playing, wml_value(tag, "halo")),
        .name = playing_keep(playing, wml_value(tag, "name")),
        .z_order = real_value(tag, "z_order"),
        .submerge = fmin(real_value(tag, "submerge"), DEEPEST),
        .at = {tag->at.file ? playing_keep(playing, slice_of(tag->at.file)) : NULL,
               .line = tag->at.line},
    };
}

bool play_item(struct playing *playing, const struct wml_tag *tag)
{
    struct scenario *scenario = playing->scenario;
    cell_set cells = {0};
    bool is_known = !playing_varies(playing, tag, "image,halo,team_name,z_order,submerge") &&
                    !wml_find(tag->first_child, "filter_team") &&
                    locations_find(playing, tag, &cells);
    struct scenario_item item = item_of(playing, tag);
    if (is_known && (*item.image || *item.halo) && !is_hidden_from_players(playing, tag) &&
        has_room(playing, scenario->items.count + cells.count, "items")) {
        for (size_t i = 0; i < cells.count; i++) {
            item.hex = hex_of_cell(scenario->map, cells.items[i]);
            playing_check(playing, ARRAY_PUSH(&scenario->items, item));
        }
    }
    free(cells.items);
    return is_known;
}

bool play_remove_item(struct playing *playing, const struct wml_tag *tag)
{
    struct scenario *scenario = playing->scenario;
    cell_set cells = {0};
    bool is_known = !playing_varies(playing, tag, "image") &&
                    locations_find(playing, tag, &cells) &&
                    playing_spend(playing, scenario->items.count);
    struct slice name = wml_value(tag, "image");
    size_t kept = 0;
    for (size_t i = 0; i < scenario->items.count; i++) {
        struct scenario_item item = scenario->items.items[i];
        bool is_named = !name.size || slice_is(name, item.image) || slice_is(name, item.halo) ||
                        slice_is(name, item.name);
        if (!is_known || !is_named || !map_contains(scenario->map, item.hex) ||
            !cell_set_has(&cells, (uint32_t)map_index(scenario->map, item.hex)))
            scenario->items.items[kept++] = item;
    }
    scenario->items.count = kept;
    free(cells.items);
    return is_known;
}

/* "R,G,B", or else the colour that the game gives a label. */
static uint32_t label_colour(struct slice text)
{
    int64_t parts[3];
    struct slice part;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!slice_split(&text, ',', &part) || !slice_to_integer(part, 0, 0xFF, &parts[i]))
            return pixel_of(221, 221, 221, 0xFF);
    return pixel_of((uint32_t)parts[0], (uint32_t)parts[1], (uint32_t)parts[2], 0xFF);
}

bool play_label(struct playing *playing, const struct wml_tag *tag)
{
    struct scenario *scenario = playing->scenario;
    cell_set cells = {0};
    bool is_known =
        !playing_varies(playing, tag, "text,team_name") && locations_find(playing, tag, &cells);
    struct scenario_label label = {.text = playing_keep_plain(playing, wml_value(tag, "text")),
                                   .colour = label_colour(wml_value(tag, "color"))};
    if (is_known && !is_hidden_from_players(playing, tag) &&
        has_room(playing, scenario->labels.count + cells.count, "labels")) {
        for (size_t i = 0; i < cells.count; i++) {
            label.hex = hex_of_cell(scenario->map, cells.items[i]);
            playing_check(playing, ARRAY_PUSH(&scenario->labels, label));
        }
    }
    free(cells.items);
    return is_known;
}

struct numbered_label {
    struct scenario_label label;
    int64_t turn;
};

static int compare_labels(const void *first, const void *second)
{
    const struct numbered_label *a = first;
    const struct numbered_label *b = second;
    int order = hex_order_by_row(a->label.hex, b->label.hex);
    return order ? order : order_of(a->turn, b->turn);
}

void labels_settle(struct playing *playing)
{
    struct scenario *scenario = playing->scenario;
    size_t count = scenario->labels.count;
    struct numbered_label *all = calloc(count + 1, sizeof *all);
    if (playing_check(playing, all)) {
        for (size_t i = 0; i < count; i++)
            all[i] = (struct numbered_label){scenario->labels.items[i], (int64_t)i};
        array_sort(all, count, sizeof *all, compare_labels);
        scenario->labels.count = 0;
        for (size_t i = 0; i < count; i++)
            if (*all[i].label.text &&
                (i + 1 == count || !hex_equals(all[i].label.hex, all[i + 1].label.hex)))
                scenario->labels.items[scenario->labels.count++] = all[i].label;
    }
    free(all);
}

static struct time_of_day current_time(struct playing *playing, const struct wml_tag *area)
{
    uint32_t count = 0;
    FOR_EACH_CHILD (time, area, "time")
        count++;
    uint32_t passed = count ? schedule_current_time(area, count) : 0;
    FOR_EACH_CHILD (time, area, "time")
        if (!passed--)
            return (struct time_of_day){playing_keep(playing, wml_value(time, "id")),
                                        time_tint(time, "red"), time_tint(time, "green"),
                                        time_tint(time, "blue")};
    return (struct time_of_day){0};
}

bool play_time_area(struct playing *playing, const struct wml_tag *tag)
{
    if (wml_boolean(tag, "remove", false))
        return play_remove_time_area(playing, tag);
    struct scenario *scenario = playing->scenario;
    struct time_area area = {playing_keep(playing, wml_value(tag, "id")),
                             .time = current_time(playing, tag)};
    bool is_known =
        !playing_varies(playing, tag, "current_time") && locations_find(playing, tag, &area.cells);
    if (!is_known || !has_room(playing, scenario->areas.count + 1, "time areas") ||
        !playing_check(playing, ARRAY_PUSH(&scenario->areas, area)))
        free(area.cells.items);
    return is_known;
}

bool play_remove_time_area(struct playing *playing, const struct wml_tag *tag)
{
    struct scenario *scenario = playing->scenario;
    struct slice ids = wml_value(tag, "id");
    if (playing_varies(playing, tag, "id") ||
        !playing_spend(playing, scenario->areas.count * ids.size))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < scenario->areas.count; i++) {
        struct time_area area = scenario->areas.items[i];
        if (list_has(ids, slice_of(area.id)))
            free(area.cells.items);
        else
            scenario->areas.items[kept++] = area;
    }
    scenario->areas.count = kept;
    return true;
}
