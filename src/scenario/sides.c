#include "image/bitmap.h"
#include "scenario/playing.h"

enum { LAST_SIDE = 9999 };

/* The colours of sides 1 to 9, for rules that define none. */
static const struct {
    const char *name;
    uint32_t rgb;
} usual_colours[] = {{"red", 0xFF0000},    {"blue", 0x2E419B},  {"green", 0x62B664},
                     {"purple", 0x93009D}, {"black", 0x5A5A5A}, {"brown", 0x945027},
                     {"orange", 0xFF7E00}, {"white", 0xE1E1E1}, {"teal", 0x30CBC0}};

static uint32_t pixel_of_rgb(uint32_t rgb)
{
    return pixel_of(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF, 0xFF);
}

/* A range starts with its middle shade. */
static uint32_t middle_of_range(const struct ruleset *set, const struct colour_list *range)
{
    return pixel_of_rgb((uint32_t)strtoul(ruleset_text(set, range->list), NULL, 16));
}

static uint32_t colour_by_number(const struct ruleset *set, int64_t number)
{
    int64_t passed = 0;
    for (size_t i = 0; i < set->colours.count; i++)
        if (set->colours.items[i].is_for_side && ++passed == number)
            return middle_of_range(set, &set->colours.items[i]);
    return pixel_of_rgb(usual_colours[(size_t)(number - 1) % COUNT_OF(usual_colours)].rgb);
}

/* `name` is a range's id, or the number of the side whose usual colour it is. */
static uint32_t colour_of(const struct ruleset *set, struct slice name, int64_t side)
{
    for (size_t i = 0; name.size && i < set->colours.count; i++) {
        const struct colour_list *range = &set->colours.items[i];
        if (range->is_range && slice_equals(ruleset_slice(set, range->name), name))
            return middle_of_range(set, range);
    }
    for (size_t i = 0; i < COUNT_OF(usual_colours); i++)
        if (slice_is(name, usual_colours[i].name))
            return pixel_of_rgb(usual_colours[i].rgb);
    int64_t number;
    return colour_by_number(set, slice_to_integer(name, 1, LAST_SIDE, &number) ? number : side);
}

static bool find_mark(struct playing *playing, struct slice name, struct hex *hex)
{
    const struct map *map = playing->scenario->map;
    for (size_t i = 0; name.size && i < map->labels.count && playing_spend(playing, 1); i++) {
        if (slice_is(name, map->labels.items[i].name)) {
            *hex = map->labels.items[i].hex;
            return true;
        }
    }
    return false;
}

/* Where the keys of a [side] or a [leader] put the leader. */
static bool find_leader(struct playing *playing, const struct wml_tag *tag, struct hex *hex)
{
    if (!tag)
        return false;
    *hex = (struct hex){wml_integer(tag, "x", 0), wml_integer(tag, "y", 0)};
    return find_mark(playing, wml_value(tag, "location_id"), hex) ||
           map_is_inner(playing->scenario->map, *hex) ||
           find_leader(playing, wml_find(tag->first_child, "leader"), hex);
}

/* In a campaign the computer plays a side that names no controller. */
static bool is_player(const struct playing *playing, const struct wml_tag *side)
{
    struct slice controller = wml_value(side, "controller");
    if (!wml_boolean(side, "allow_player", true) || slice_is(controller, "null"))
        return false;
    return slice_is(controller, "human") || slice_is(playing->root->name, "multiplayer");
}

static void add_side(struct playing *playing, struct scenario_side side)
{
    if (playing_check(playing, ARRAY_PUSH(&playing->scenario->sides, side)))
        playing->scenario->player_count += side.is_player;
}

static int compare_numbers(const void *a, const void *b)
{
    return ((const struct scenario_side *)a)->number - ((const struct scenario_side *)b)->number;
}

/* The map's starts go to the sides of their numbers. With no [side] tags, they make the sides. */
static void read_starts(struct playing *playing)
{
    struct scenario *scenario = playing->scenario;
    size_t tag_count = scenario->sides.count;
    for (size_t i = 0; i < scenario->map->labels.count; i++) {
        const struct map_label *mark = &scenario->map->labels.items[i];
        int64_t number;
        if (!slice_to_integer(slice_of(mark->name), 1, LAST_SIDE, &number))
            continue;
        if (!tag_count) {
            add_side(playing,
                     (struct scenario_side){(int)number, colour_by_number(playing->set, number),
                                            true, true, mark->hex});
        } else if ((size_t)number <= tag_count && !scenario->sides.items[number - 1].has_start) {
            scenario->sides.items[number - 1].has_start = true;
            scenario->sides.items[number - 1].start = mark->hex;
        }
    }
    array_sort(scenario->sides.items, scenario->sides.count, sizeof *scenario->sides.items,
               compare_numbers);
}

void sides_read(struct playing *playing)
{
    int number = 0;
    FOR_EACH_CHILD (tag, playing->root, "side") {
        playing->at = &tag->at;
        if (++number > LAST_SIDE)
            playing_refuse(playing, LAST_SIDE, "sides");
        if (!playing_spend(playing, playing->set->colours.count))
            return;
        struct scenario_side side = {number,
                                     colour_of(playing->set, wml_value(tag, "color"), number),
                                     .is_player = is_player(playing, tag)};
        side.has_start = find_leader(playing, tag, &side.start);
        if (side.is_player)
            playing_check(playing, ARRAY_PUSH(&playing->player_teams, wml_value(tag, "team_name")));
        add_side(playing, side);
    }
    read_starts(playing);
}

bool sides_have_player_in(struct playing *playing, struct slice teams)
{
    for (size_t i = 0; i < playing->player_teams.count; i++) {
        struct slice own = playing->player_teams.items[i];
        if (!playing_spend(playing, 1 + own.size * teams.size))
            break;
        for (struct slice team; slice_next_item(&own, ',', &team);)
            if (list_has(teams, team))
                return true;
    }
    return !playing->player_teams.count;
}
