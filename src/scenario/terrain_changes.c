/* The actions that change the map. As in the game, a change to a code that no type has is not made.
 */
#include "map/map_file.h"
#include "scenario/playing.h"

/* How a code is put on a hex. */
struct placing {
    bool keeps_base, keeps_overlay;
    bool replaces_if_failed;
};

static struct placing placing_of(const struct wml_tag *tag)
{
    struct slice layer = wml_value(tag, "layer");
    return (struct placing){slice_is(layer, "overlay"), slice_is(layer, "base"),
                            wml_boolean(tag, "replace_if_failed", false)};
}

static bool can_be_placed(const struct playing *playing, struct terrain terrain)
{
    return terrain.base && terrain.base != NO_LAYER && terrain_is_known(playing->set, terrain);
}

static void place(struct playing *playing, struct hex hex, struct terrain code, struct placing how)
{
    enum { TYPES_IN_STEP = 16 };
    struct map *map = playing->scenario->map;
    struct terrain old = map_get(map, hex);
    struct terrain merged = {how.keeps_base ? old.base : code.base,
                             how.keeps_overlay ? old.overlay : code.overlay};
    if (terrain_equals(merged, old) ||
        !playing_spend(playing, playing->set->types.count / TYPES_IN_STEP))
        return;
    if (how.replaces_if_failed && !can_be_placed(playing, merged))
        merged = code;
    if (can_be_placed(playing, merged) && !map_set(map, hex, merged, playing->reporter))
        playing->failed = true;
}

/* "^" alone has neither layer. */
static bool read_code(const struct wml_tag *tag, struct terrain *code)
{
    struct slice text = slice_trim(wml_value(tag, "terrain"));
    if (!text.size || !terrain_parse(text, code))
        return false;
    code->overlay = code->overlay ? code->overlay : NO_LAYER;
    return true;
}

bool play_terrain(struct playing *playing, const struct wml_tag *tag)
{
    cell_set cells = {0};
    struct terrain code;
    bool is_known =
        !playing_varies(playing, tag, "terrain,layer") && locations_find(playing, tag, &cells);
    if (is_known && read_code(tag, &code))
        for (size_t i = 0; i < cells.count; i++)
            place(playing, hex_of_cell(playing->scenario->map, cells.items[i]), code,
                  placing_of(tag));
    free(cells.items);
    return is_known;
}

static void warn_of_map(void *context, const struct diagnostic *diagnostic)
{
    struct playing *playing = context;
    if (playing_check(playing, diagnostic->code != CODE_NO_MEMORY))
        report_warning(playing->reporter, playing->at, diagnostic->code,
                       "this change of terrain is not made: %s", diagnostic->message);
}

/* NULL after a warning. The loader has put the text of a file under `key`. */
static struct map *read_map(struct playing *playing, const struct wml_tag *tag, const char *key)
{
    struct reporter softer = {warn_of_map, playing};
    struct slice text = wml_value(tag, key);
    if (text.size)
        return map_parse(text, &tag->at, &softer);
    report_error(&softer, NULL, CODE_MISSING_FILE, "it names no map that can be read");
    return NULL;
}

struct mask_rule {
    pattern_list old, new;
    bool uses_old, has_code;
    struct terrain code;
    struct placing how;
};

typedef ARRAY(struct mask_rule) mask_rules;

static bool read_rules(struct playing *playing, const struct wml_tag *mask, mask_rules *rules)
{
    FOR_EACH_CHILD (tag, mask, "rule") {
        if (playing_varies(playing, tag, "old,new,terrain,layer,use_old") ||
            !playing_check(playing, ARRAY_RESERVE(rules, 1)))
            return false;
        struct mask_rule *rule = &rules->items[rules->count++];
        *rule = (struct mask_rule){patterns_parse(playing, wml_value(tag, "old")),
                                   patterns_parse(playing, wml_value(tag, "new")),
                                   wml_boolean(tag, "use_old", false), .how = placing_of(tag)};
        rule->has_code = read_code(tag, &rule->code);
    }
    return true;
}

static bool fits(struct playing *playing, const pattern_list *list, struct terrain terrain)
{
    return playing_spend(playing, 1 + list->count) &&
           (!list->count || terrain_list_fits(list->items, list->count, terrain));
}

/* The first rule that fits decides. Fog and void in a mask leave a hex as it is. */
static void mask_hex(struct playing *playing, const mask_rules *rules, struct hex hex,
                     struct terrain code)
{
    struct terrain_text text = terrain_format(code);
    if (strcmp(text.text, "_f") == 0 || strcmp(text.text, "_s") == 0)
        return;
    struct terrain old = map_get(playing->scenario->map, hex);
    for (size_t i = 0; i < rules->count; i++) {
        const struct mask_rule *rule = &rules->items[i];
        if (!fits(playing, &rule->old, old) || !fits(playing, &rule->new, code))
            continue;
        if (!rule->uses_old)
            place(playing, hex, rule->has_code ? rule->code : code, rule->how);
        return;
    }
    place(playing, hex, code, (struct placing){0});
}

/* Where the mask's first code goes, and whether its first column is a high one. */
static struct hex mask_corner(const struct wml_tag *tag, bool *starts_high)
{
    enum { FAR = 2 * LIMIT_MAP_SIDE };
    struct hex corner = {int_clamp(wml_integer(tag, "x", 1), -FAR, FAR),
                         int_clamp(wml_integer(tag, "y", 1), -FAR, FAR)};
    struct slice alignment = wml_value(tag, "alignment");
    if (list_has(SLICE("even,odd,raw"), alignment)) {
        *starts_high =
            slice_is(alignment, "raw") ? !hex_is_low(corner) : slice_is(alignment, "odd");
        return corner;
    }
    *starts_high = !wml_boolean(tag, "border", true);
    return *starts_high ? corner : hex_neighbor(corner, HEX_NW);
}

static void apply_mask(struct playing *playing, const struct wml_tag *tag, const struct map *mask,
                       const mask_rules *rules)
{
    bool starts_high;
    struct hex corner = mask_corner(tag, &starts_high);
    /* The mask keeps its shape, so every other column moves if it lands on the other parity. */
    int shift = (int)starts_high - (int)!hex_is_low(corner);
    for (int x = 0; x < mask->width; x++) {
        for (int y = 0; y < mask->height && !playing->failed; y++) {
            struct hex hex = {corner.x + x, corner.y + y + (x & 1 ? shift : 0)};
            if (map_contains(playing->scenario->map, hex))
                mask_hex(playing, rules, hex, map_get(mask, (struct hex){x, y}));
        }
    }
}

bool play_terrain_mask(struct playing *playing, const struct wml_tag *tag)
{
    mask_rules rules = {0};
    bool is_known = !playing_varies(playing, tag, "x,y,alignment,border,mask,mask_file") &&
                    read_rules(playing, tag, &rules);
    struct map *mask = is_known ? read_map(playing, tag, "mask") : NULL;
    if (mask)
        apply_mask(playing, tag, mask, &rules);
    for (size_t i = 0; i < rules.count; i++) {
        free(rules.items[i].old.items);
        free(rules.items[i].new.items);
    }
    free(rules.items);
    map_free(mask);
    return is_known;
}

/* The areas keep their hexes, which get other numbers. */
static void move_areas(struct playing *playing, const struct map *to)
{
    struct scenario *scenario = playing->scenario;
    for (size_t i = 0; i < scenario->areas.count; i++) {
        cell_set *cells = &scenario->areas.items[i].cells;
        size_t kept = 0;
        for (size_t j = 0; j < cells->count; j++) {
            struct hex hex = hex_of_cell(scenario->map, cells->items[j]);
            if (map_contains(to, hex))
                cells->items[kept++] = (uint32_t)map_index(to, hex);
        }
        cells->count = kept;
        playing_spend(playing, 1 + kept);
    }
}

bool play_replace_map(struct playing *playing, const struct wml_tag *tag)
{
    if (playing_varies(playing, tag, "map,map_data,map_file"))
        return false;
    struct map *map = read_map(playing, tag, wml_key(tag, "map_data") ? "map_data" : "map");
    struct map *old = playing->scenario->map;
    if (!map)
        return true;
    bool grows = map->width > old->width || map->height > old->height;
    bool shrinks = map->width < old->width || map->height < old->height;
    if ((grows && !wml_boolean(tag, "expand", false)) ||
        (shrinks && !wml_boolean(tag, "shrink", false))) {
        map_free(map);
        return true;
    }
    move_areas(playing, map);
    playing->scenario->map = map;
    map_free(old);
    return true;
}
