/* Only a hex whose tiles or flags were touched can have other images. The stack of each is worked
 * out twice: in the match as it is, and in a view of it as it was. */
#include "render/changes.h"

struct finder {
    const struct scene *now;
    struct scene before;
    shown_images old_stack, stack;
    hex_list *changed;
    const struct reporter *reporter;
};

static int compare_hexes(const void *left, const void *right)
{
    return hex_order_by_column(*(const struct hex *)left, *(const struct hex *)right);
}

static void sort_and_thin(hex_list *hexes)
{
    array_sort(hexes->items, hexes->count, sizeof *hexes->items, compare_hexes);
    size_t kept = 0;
    for (size_t i = 0; i < hexes->count; i++)
        if (!kept || !hex_equals(hexes->items[kept - 1], hexes->items[i]))
            hexes->items[kept++] = hexes->items[i];
    hexes->count = kept;
}

static bool list_touched(const struct match *match, const struct past *past, hex_list *touched)
{
    for (size_t i = 0; i < past->placed.count; i++)
        if (!ARRAY_PUSH(touched, area_hex(match->placed.area, past->placed.items[i].cell)))
            return false;
    for (size_t i = 0; i < past->flips.count; i++) {
        struct hex hex = past->flips.items[i].hex;
        if (map_contains(match->map, hex) && !ARRAY_PUSH(touched, hex))
            return false;
    }
    sort_and_thin(touched);
    return true;
}

static bool moves(const struct shown_image *shown)
{
    return shown->choice->frames.count > 1;
}

static bool images_equal(const struct shown_image *a, const struct shown_image *b)
{
    return a->piece == b->piece && a->image->layer == b->image->layer &&
           image_is_foreground(a->image) == image_is_foreground(b->image) &&
           (!(moves(a) || moves(b)) || (a->choice == b->choice && a->start_ms == b->start_ms));
}

static bool stacks_equal(const shown_images *a, const shown_images *b)
{
    bool equal = a->count == b->count;
    for (size_t i = 0; equal && i < a->count; i++)
        equal = images_equal(&a->items[i], &b->items[i]);
    return equal;
}

static struct spill spill_of_stack(const struct scene *scene, const shown_images *stack)
{
    const struct rule_tile *tiles = scene->match->set->tiles.items;
    struct spill spill = {0};
    for (size_t i = 0; i < stack->count; i++)
        spill = spill_union(spill,
                            art_tile_spill(scene->art, (uint32_t)(stack->items[i].tile - tiles)));
    return spill;
}

/* Adds the hexes whose boxes a spill from `from` overlaps. */
static bool add_covered(struct finder *finder, struct hex from, struct spill spill)
{
    const struct map *map = finder->now->match->map;
    int right_px = hex_left_px(from) + spill.width_px;
    int bottom_px = hex_top_px(from) + spill.height_px;
    for (int x = int_max(0, from.x - 1); x < map->width; x++) {
        struct hex hex = {x, int_max(0, from.y - 1)};
        if (hex_left_px(hex) >= right_px)
            break;
        for (; hex.y < map->height && hex_top_px(hex) < bottom_px; hex.y++)
            if (hex_top_px(hex) + HEX_SIZE_PX > hex_top_px(from) &&
                !ARRAY_PUSH(finder->changed, hex))
                return false;
    }
    return true;
}

static bool examine(struct finder *finder, struct hex hex)
{
    finder->old_stack.count = finder->stack.count = 0;
    if (!scene_stack(&finder->before, hex, STACK_WHOLE, &finder->old_stack, finder->reporter) ||
        !scene_stack(finder->now, hex, STACK_WHOLE, &finder->stack, finder->reporter))
        return false;
    if (stacks_equal(&finder->old_stack, &finder->stack))
        return true;
    struct spill spill = spill_union(spill_of_stack(finder->now, &finder->old_stack),
                                     spill_of_stack(finder->now, &finder->stack));
    /* Spills overlap, so the list is thinned before it outgrows the map. */
    if (spill.width_px && finder->changed->count > 2 * map_hex_count(finder->now->match->map))
        sort_and_thin(finder->changed);
    return (ARRAY_PUSH(finder->changed, hex) &&
            (!spill.width_px || add_covered(finder, hex, spill))) ||
           report_no_memory(finder->reporter);
}

bool scene_changes(const struct scene *scene, const struct past *past, hex_list *changed,
                   const struct reporter *reporter)
{
    struct match old_match = *scene->match;
    old_match.past = past;
    struct finder finder = {scene, *scene, .changed = changed, .reporter = reporter};
    finder.before.match = &old_match;
    hex_list touched = {0};
    bool found = list_touched(scene->match, past, &touched) || report_no_memory(reporter);
    for (size_t i = 0; found && i < touched.count; i++)
        found = examine(&finder, touched.items[i]);
    sort_and_thin(changed);
    free(touched.items);
    free(finder.old_stack.items);
    free(finder.stack.items);
    return found;
}
