/* The game's standard location filter, as far as the map alone decides it. The tag's own keys pick
 * some hexes; then each [and], [or] and [not] changes them in turn; then `radius` widens them. */
#include "scenario/playing.h"

#define KNOWN_KEYS "x,y,terrain,radius,location_id,area,include_borders,adjacent,count"
#define KEYS_OF_PLAY                                                                               \
    "find_in,formula,lua_function,owner_side,time_of_day,time_of_day_id,gives_income"
#define TAGS_OF_PLAY "filter,filter_owner,filter_vision,insert_tag"

static int compare_cells(const void *a, const void *b)
{
    return order_of(*(const uint32_t *)a, *(const uint32_t *)b);
}

bool cell_set_has(const cell_set *cells, uint32_t cell)
{
    return cells->count && bsearch(&cell, cells->items, cells->count, sizeof cell, compare_cells);
}

static void put_in_order(cell_set *cells)
{
    array_sort(cells->items, cells->count, sizeof *cells->items, compare_cells);
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++)
        if (!kept || cells->items[kept - 1] != cells->items[i])
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
}

static bool add_cell(struct playing *playing, cell_set *cells, size_t cell)
{
    enum { STEPS_FOR_CELL = 4 };
    return playing_spend(playing, STEPS_FOR_CELL) &&
           playing_check(playing, ARRAY_PUSH(cells, (uint32_t)cell));
}

/* Keeps the cells that `other` has, or those that it has not. */
static void keep_by_set(cell_set *cells, const cell_set *other, bool is_wanted)
{
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++)
        if (cell_set_has(other, cells->items[i]) == is_wanted)
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
}

struct range {
    int first, last;
};

/* "3", "3-7" or "3-infinity". Anything else, such as "recall", holds nothing. */
static struct range range_of(struct slice text)
{
    enum { FAR = 1000000 };
    struct slice start;
    int64_t first;
    int64_t last = FAR;
    if (!slice_split(&text, '-', &start) || !slice_to_integer(start, 0, FAR, &first))
        return (struct range){0, -1};
    if (!text.data || (!slice_is(slice_trim(text), "infinity") &&
                       !slice_to_integer(text, first, INT32_MAX, &last)))
        last = first;
    return (struct range){(int)first, (int)(last < FAR ? last : FAR)};
}

/* The two lists go in pairs. Where one has run out, it stands for the whole map. */
static void add_ranges(struct playing *playing, const struct wml_tag *filter, cell_set *cells)
{
    const struct map *map = playing->scenario->map;
    struct slice xs = wml_value(filter, "x");
    struct slice ys = wml_value(filter, "y");
    for (bool is_first = true; playing_spend(playing, 1); is_first = false) {
        struct slice x;
        struct slice y;
        bool has_x = slice_next_item(&xs, ',', &x);
        bool has_y = slice_next_item(&ys, ',', &y);
        if (!has_x && !has_y && !is_first)
            break;
        struct range columns = has_x ? range_of(x) : (struct range){0, map->width};
        struct range rows = has_y ? range_of(y) : (struct range){0, map->height};
        for (int row = rows.first; row <= int_min(rows.last, map->height - 1); row++)
            for (int column = columns.first; column <= int_min(columns.last, map->width - 1);
                 column++)
                if (!add_cell(playing, cells, map_index(map, (struct hex){column, row})))
                    return;
    }
    put_in_order(cells);
}

pattern_list patterns_parse(struct playing *playing, struct slice list)
{
    pattern_list patterns = {0};
    for (struct slice item; slice_next_item(&list, ',', &item) && playing_spend(playing, 1);) {
        struct terrain_pattern pattern;
        terrain_pattern_parse(item, &pattern);
        /* Unlike in a rule, an item that names no overlay fits only hexes that have none. */
        if (!slice_is(item, "*") && !slice_find(item, "^"))
            pattern.mask.overlay = pattern.value.overlay = NO_LAYER;
        playing_check(playing, ARRAY_PUSH(&patterns, pattern));
    }
    return patterns;
}

static void keep_by_terrain(struct playing *playing, const struct wml_tag *filter,
                            bool includes_border, cell_set *cells)
{
    const struct map *map = playing->scenario->map;
    /* In a [terrain] tag, terrain= is the code to place, and no filter. */
    pattern_list patterns = patterns_parse(
        playing, slice_is(filter->name, "terrain") ? SLICE("") : wml_value(filter, "terrain"));
    size_t kept = 0;
    for (size_t i = 0; i < cells->count && playing_spend(playing, patterns.count); i++) {
        struct hex hex = hex_of_cell(map, cells->items[i]);
        if ((includes_border || map_is_inner(map, hex)) &&
            (!patterns.count ||
             terrain_list_fits(patterns.items, patterns.count, map_get(map, hex))))
            cells->items[kept++] = cells->items[i];
    }
    cells->count = kept;
    free(patterns.items);
}

static void keep_by_marks(struct playing *playing, struct slice names, cell_set *cells)
{
    const struct map *map = playing->scenario->map;
    cell_set marked = {0};
    for (size_t i = 0; i < map->labels.count && playing_spend(playing, names.size); i++)
        if (list_has(names, slice_of(map->labels.items[i].name)))
            add_cell(playing, &marked, map_index(map, map->labels.items[i].hex));
    put_in_order(&marked);
    keep_by_set(cells, &marked, true);
    free(marked.items);
}

/* False if there is no such area, as when it was left out. */
static bool keep_by_area(struct playing *playing, struct slice id, cell_set *cells)
{
    const struct scenario *scenario = playing->scenario;
    for (size_t i = 0; i < scenario->areas.count && playing_spend(playing, 1); i++) {
        if (slice_is(id, scenario->areas.items[i].id)) {
            keep_by_set(cells, &scenario->areas.items[i].cells, true);
            return true;
        }
    }
    return false;
}

/* A bit for each direction of the list. A "-" in front turns one round. */
static unsigned directions_of(struct slice list)
{
    unsigned directions = list.size ? 0 : (1U << HEX_DIR_COUNT) - 1;
    for (struct slice name; slice_next_item(&list, ',', &name);) {
        bool is_turned = slice_starts_with(name, "-");
        enum hex_dir dir;
        if (hex_dir_parse(slice_from(name, is_turned), &dir))
            directions |= 1U << (is_turned ? hex_dir_opposite(dir) : dir);
    }
    return directions;
}

/* A bit for each count of neighbours that the list allows. */
static unsigned counts_of(struct slice list)
{
    unsigned counts = 0;
    list = list.size ? list : SLICE("1-6");
    for (struct slice item; slice_next_item(&list, ',', &item);) {
        struct range range = range_of(item);
        for (int count = range.first; count <= int_min(range.last, HEX_DIR_COUNT); count++)
            counts |= 1U << count;
    }
    return counts;
}

static bool keep_by_neighbours(struct playing *playing, const struct wml_tag *filter,
                               cell_set *cells)
{
    const struct map *map = playing->scenario->map;
    cell_set fitting = {0};
    bool is_known = locations_find(playing, filter, &fitting);
    unsigned directions = directions_of(wml_value(filter, "adjacent"));
    unsigned counts = counts_of(wml_value(filter, "count"));
    size_t kept = 0;
    for (size_t i = 0; i < cells->count && playing_spend(playing, HEX_DIR_COUNT); i++) {
        unsigned count = 0;
        for (enum hex_dir dir = 0; dir < HEX_DIR_COUNT; dir++) {
            struct hex next = hex_neighbor(hex_of_cell(map, cells->items[i]), dir);
            count += directions >> dir & 1 && map_is_inner(map, next) &&
                     cell_set_has(&fitting, (uint32_t)map_index(map, next));
        }
        if (counts >> count & 1)
            cells->items[kept++] = cells->items[i];
    }
    cells->count = kept;
    free(fitting.items);
    return is_known;
}

static bool find(struct playing *playing, const struct wml_tag *filter, bool includes_border,
                 cell_set *cells);

static bool combine(struct playing *playing, const struct wml_tag *filter, bool includes_border,
                    cell_set *cells)
{
    cell_set other = {0};
    bool is_known =
        find(playing, filter, includes_border, &other) && playing_spend(playing, cells->count);
    if (slice_is(filter->name, "or")) {
        for (size_t i = 0; i < other.count; i++)
            add_cell(playing, cells, other.items[i]);
        put_in_order(cells);
    } else {
        keep_by_set(cells, &other, slice_is(filter->name, "and"));
    }
    free(other.items);
    return is_known;
}

/* Adds ring after ring, of the hexes that are `passable`; of any if that is NULL. */
static void widen(struct playing *playing, int radius, bool includes_border,
                  const cell_set *passable, cell_set *cells)
{
    enum { CELLS_IN_STEP = 64 };
    const struct map *map = playing->scenario->map;
    bool *is_taken = calloc(map_hex_count(map), sizeof *is_taken);
    bool may_go_on = playing_check(playing, is_taken) &&
                     playing_spend(playing, map_hex_count(map) / CELLS_IN_STEP);
    for (size_t i = 0; may_go_on && i < cells->count; i++)
        is_taken[cells->items[i]] = true;
    size_t done = 0;
    for (int left = radius; may_go_on && left && done < cells->count; left--) {
        for (size_t ring_end = cells->count; done < ring_end; done++) {
            for (enum hex_dir dir = 0; dir < HEX_DIR_COUNT; dir++) {
                struct hex next = hex_neighbor(hex_of_cell(map, cells->items[done]), dir);
                if (!(includes_border ? map_contains(map, next) : map_is_inner(map, next)))
                    continue;
                size_t cell = map_index(map, next);
                if (!is_taken[cell] && (!passable || cell_set_has(passable, (uint32_t)cell)))
                    may_go_on = add_cell(playing, cells, cell);
                is_taken[cell] = true;
            }
        }
    }
    free(is_taken);
    put_in_order(cells);
}

static bool apply_radius(struct playing *playing, const struct wml_tag *filter,
                         bool includes_border, cell_set *cells)
{
    int radius = wml_integer(filter, "radius", 0);
    if (radius <= 0)
        return true;
    const struct wml_tag *limit = wml_find(filter->first_child, "filter_radius");
    cell_set passable = {0};
    bool is_known = !limit || locations_find(playing, limit, &passable);
    if (is_known)
        widen(playing, radius, includes_border, limit ? &passable : NULL, cells);
    free(passable.items);
    return is_known;
}

static bool depends_on_play(const struct playing *playing, const struct wml_tag *filter)
{
    for (const struct wml_key *key = filter->last_key; key; key = key->earlier)
        if (list_has(SLICE(KEYS_OF_PLAY), key->name))
            return true;
    for (const struct wml_tag *child = filter->first_child; child; child = child->next)
        if (list_has(SLICE(TAGS_OF_PLAY), child->name))
            return true;
    return playing_varies(playing, filter, KNOWN_KEYS);
}

/* `includes_border` is what the filter around this one says. */
static bool find(struct playing *playing, const struct wml_tag *filter, bool includes_border,
                 cell_set *cells)
{
    if (depends_on_play(playing, filter))
        return false;
    add_ranges(playing, filter, cells);
    includes_border = wml_boolean(filter, "include_borders", includes_border);
    keep_by_terrain(playing, filter, includes_border, cells);
    if (wml_value(filter, "location_id").size)
        keep_by_marks(playing, wml_value(filter, "location_id"), cells);
    struct slice area = wml_value(filter, "area");
    bool is_known = !area.size || keep_by_area(playing, area, cells);
    FOR_EACH_CHILD (neighbours, filter, "filter_adjacent_location")
        is_known = is_known && keep_by_neighbours(playing, neighbours, cells);
    for (const struct wml_tag *child = filter->first_child; child; child = child->next)
        if (list_has(SLICE("and,or,not"), child->name))
            is_known = is_known && combine(playing, child, includes_border, cells);
    return is_known && apply_radius(playing, filter, includes_border, cells) && !playing->failed;
}

bool locations_find(struct playing *playing, const struct wml_tag *filter, cell_set *cells)
{
    return find(playing, filter, true, cells);
}
