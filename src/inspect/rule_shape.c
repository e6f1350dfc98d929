#include "inspect/rule_shape.h"

#include "base/names.h"
#include "inspect/corners.h"

/* Cuts "-WORD" off the end of a name. */
static bool cut_last_word(struct slice *name, struct slice *word)
{
    const char *dash = slice_find_last(*name, '-');
    if (!dash || dash == name->data)
        return false;
    *word = slice_between(dash + 1, name->data + name->size);
    *name = slice_between(name->data, dash);
    return true;
}

/* Leaves the family in `name`. */
static enum flag_kind cut_directions(struct slice *name, enum hex_dir *dir)
{
    enum flag_kind kind = FLAG_OF_HEX;
    struct slice word;
    for (struct slice rest = *name; cut_last_word(&rest, &word); *name = rest) {
        enum hex_dir parsed;
        if (hex_dir_parse(word, &parsed)) {
            kind = kind == FLAG_OF_HEX ? FLAG_OF_EDGE : FLAG_OF_CORNER;
            *dir = parsed;
        } else if (corner_parse(word) != CORNER_COUNT) {
            kind = FLAG_OF_CORNER;
        } else {
            break;
        }
    }
    return kind;
}

struct slice flag_family_name(const struct ruleset *set, uint32_t flag)
{
    struct slice name = slice_of(ruleset_flag_name(set, flag));
    enum hex_dir dir;
    cut_directions(&name, &dir);
    return name;
}

struct flag_family {
    uint32_t first_flag;
    uint32_t edge_flags[HEX_DIR_COUNT];
};

/* Leaves each flag's `family` as a number in `families`. */
static bool sort_into_families(const struct ruleset *set, struct flag_shape *shapes,
                               struct flag_family *families)
{
    struct names names = {0};
    uint32_t number = 0;
    for (uint32_t flag = 0; number != NO_NAME && flag < set->flags.count; flag++) {
        struct flag_shape *shape = &shapes[flag];
        struct slice name = slice_of(ruleset_flag_name(set, flag));
        shape->kind = cut_directions(&name, &shape->dir);
        name.size += shape->kind != FLAG_OF_HEX; /* with the dash, "wall-n" is not of "wall" */
        uint32_t known = names_count(&names);
        shape->family = number = names_intern(&names, name);
        if (number == known)
            families[number] = (struct flag_family){flag, {NONE, NONE, NONE, NONE, NONE, NONE}};
        if (number != NO_NAME && shape->kind == FLAG_OF_EDGE)
            families[number].edge_flags[shape->dir] = flag;
    }
    names_release(&names);
    return number != NO_NAME;
}

struct flag_shape *flag_shapes_new(const struct ruleset *set)
{
    struct flag_shape *shapes = calloc(set->flags.count, sizeof *shapes);
    struct flag_family *families = calloc(set->flags.count, sizeof *families);
    if (!shapes || !families || !sort_into_families(set, shapes, families)) {
        free(shapes);
        shapes = NULL;
    }
    for (size_t flag = 0; shapes && flag < set->flags.count; flag++) {
        struct flag_shape *shape = &shapes[flag];
        const struct flag_family *family = &families[shape->family];
        shape->family = family->first_flag;
        shape->opposite =
            shape->kind == FLAG_OF_EDGE ? family->edge_flags[hex_dir_opposite(shape->dir)] : NONE;
    }
    free(families);
    return shapes;
}

const struct rule_tile *rule_tile_at(const struct ruleset *set, uint32_t rule, struct hex origin,
                                     struct hex hex)
{
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
        if (hex_equals(hex_shift(origin, tile->offset), hex))
            return tile;
    return NULL;
}

bool tile_takes_any_terrain(const struct ruleset *set, const struct rule_tile *tile)
{
    const char *types = ruleset_text(set, set->type_lists.items[tile->type_list].text);
    return !types[0] || strcmp(types, "*") == 0;
}

bool tile_has_conditions(const struct ruleset *set, const struct rule_tile *tile)
{
    return tile->flags[FLAG_SET].count || tile->flags[FLAG_NO].count ||
           tile->flags[FLAG_HAS].count || !tile_takes_any_terrain(set, tile);
}

bool tile_claims_base(const struct ruleset *set, const struct rule_tile *tile)
{
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET])
        if (strcmp(ruleset_flag_name(set, *flag), "base") == 0)
            return true;
    return false;
}

static bool tile_draws(const struct rule_tile *tile)
{
    return tile->images.count && !tile->no_draw;
}

/* In half rows, so that all of a hex's neighbours are about as far from it. */
static int half_rows(struct hex_offset offset)
{
    return 2 * offset.y + (offset.x & 1);
}

/* Prefers a tile with conditions, then with images, then with flags to set; of equals, the one
 * nearest to the centre of all the tiles. */
const struct rule_tile *rule_main_tile(const struct ruleset *set, uint32_t rule)
{
    struct span tiles = set->rules.items[rule].tiles;
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    FOR_EACH_IN (tile, set->tiles, tiles) {
        sum_x += tile->offset.x;
        sum_y += half_rows(tile->offset);
    }
    const struct rule_tile *best = &set->tiles.items[tiles.first];
    int best_merit = -1;
    int64_t best_distance = 0;
    FOR_EACH_IN (tile, set->tiles, tiles) {
        int merit = 4 * tile_has_conditions(set, tile) + 2 * tile_draws(tile) +
                    (tile->flags[FLAG_SET].count > 0);
        int64_t x = tile->offset.x * (int64_t)tiles.count - sum_x;
        int64_t y = half_rows(tile->offset) * (int64_t)tiles.count - sum_y;
        int64_t distance = 3 * x * x + y * y;
        if (merit > best_merit || (merit == best_merit && distance < best_distance)) {
            best = tile;
            best_merit = merit;
            best_distance = distance;
        }
    }
    return best;
}

bool rule_draws(const struct ruleset *set, uint32_t rule)
{
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
        if (tile_draws(tile))
            return true;
    return rule_is_dropped(&set->rules.items[rule]);
}

uint32_t rule_width(const struct ruleset *set, uint32_t rule)
{
    uint32_t width = 0;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
        width += tile->flags[FLAG_NO].count;
    return width;
}
