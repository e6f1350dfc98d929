/* Under one rule set, a hex's images follow from the tiles on it and the flags that their variants
 * test, so most hexes are found equal before any image is decoded. For the others the two stacks
 * are worked out, and compared piece by piece. */
#include "render/comparer.h"

void comparer_release(struct comparer *comparer)
{
    free(comparer->before.items);
    free(comparer->now.items);
}

static bool variants_agree(const struct match *before, const struct match *now,
                           const struct rule_tile *tile, struct hex hex)
{
    const struct ruleset *set = now->set;
    FOR_EACH_IN (image, set->images, tile->images)
        FOR_EACH_IN (variant, set->variants, image->variants)
            FOR_EACH_IN (flag, set->numbers, variant->has_flags)
                if (match_has_flag(before, hex, *flag) != match_has_flag(now, hex, *flag))
                    return false;
    return true;
}

static bool is_matched_alike(const struct match *before, const struct match *now, struct hex hex)
{
    if (!map_contains(before->map, hex) || !map_contains(now->map, hex))
        return false;
    struct span old_tiles = match_placed(before, hex);
    struct span tiles = match_placed(now, hex);
    if (old_tiles.count != tiles.count)
        return false;
    for (uint32_t i = 0; i < tiles.count; i++) {
        uint32_t tile = now->placed.tiles.items[tiles.first + i];
        if (tile != before->placed.tiles.items[old_tiles.first + i] ||
            !variants_agree(before, now, &now->set->tiles.items[tile], hex))
            return false;
    }
    return true;
}

static bool pixels_equal(const struct piece *a, const struct piece *b)
{
    if (a->first_row != b->first_row || a->end_row != b->end_row)
        return false;
    for (int y = a->first_row; y < a->end_row; y++) {
        struct piece_row row = piece_row(a, y);
        struct piece_row other = piece_row(b, y);
        if (row.start != other.start || row.end != other.end ||
            memcmp(row.pixels, other.pixels, (size_t)(row.end - row.start) * sizeof *row.pixels) !=
                0)
            return false;
    }
    return true;
}

static bool pieces_equal(struct comparer *comparer, const struct piece *before,
                         const struct piece *now)
{
    const struct piece **pair = comparer->equal_pairs[now->number % REMEMBERED_PAIRS];
    if (now == before || (pair[0] == now && pair[1] == before))
        return true;
    if (!pixels_equal(now, before))
        return false;
    pair[0] = now;
    pair[1] = before;
    return true;
}

/* Where pieces spill, a foreground covers what a neighbour draws, and a background may not. */
static bool stacks_equal(struct comparer *comparer, bool may_spill)
{
    if (comparer->now.count != comparer->before.count)
        return false;
    for (size_t i = 0; i < comparer->now.count; i++) {
        const struct shown_image *before = &comparer->before.items[i];
        const struct shown_image *now = &comparer->now.items[i];
        if (!pieces_equal(comparer, before->piece, now->piece) ||
            (may_spill && image_is_foreground(before->image) != image_is_foreground(now->image)))
            return false;
    }
    return true;
}

static void widen_reach(struct rect *reach, const shown_images *stack)
{
    for (size_t i = 0; i < stack->count; i++) {
        reach->width = int_max(reach->width, stack->items[i].piece->window.width);
        reach->height = int_max(reach->height, stack->items[i].piece->window.height);
    }
}

static bool fill_stack(const struct scene *scene, struct hex hex, shown_images *stack,
                       const struct reporter *reporter)
{
    stack->count = 0;
    return !map_contains(scene->match->map, hex) ||
           scene_stack(scene, hex, STACK_VISIBLE, stack, reporter);
}

bool hex_compare(struct comparer *comparer, const struct scene *before, const struct scene *now,
                 struct hex hex, struct rect *reach, const struct reporter *reporter)
{
    *reach = (struct rect){hex_left_px(hex), hex_top_px(hex), 0, 0};
    if (before->art == now->art && is_matched_alike(before->match, now->match, hex))
        return true;
    if (!fill_stack(before, hex, &comparer->before, reporter) ||
        !fill_stack(now, hex, &comparer->now, reporter))
        return false;
    if (!stacks_equal(comparer, before->spill_width_px || now->spill_width_px)) {
        widen_reach(reach, &comparer->before);
        widen_reach(reach, &comparer->now);
    }
    return true;
}
