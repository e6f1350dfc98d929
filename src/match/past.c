#include "match/past.h"

static int compare_lists(const void *left, const void *right)
{
    return order_of(((const struct old_list *)left)->cell, ((const struct old_list *)right)->cell);
}

static int compare_flips(const void *left, const void *right)
{
    const struct flip *a = left;
    const struct flip *b = right;
    return a->flag != b->flag ? order_of(a->flag, b->flag) : hex_order_by_column(a->hex, b->hex);
}

void past_sort(struct past *past)
{
    struct flip *flips = past->flips.items;
    array_sort(past->placed.items, past->placed.count, sizeof(struct old_list), compare_lists);
    array_sort(flips, past->flips.count, sizeof *flips, compare_flips);
    size_t kept = 0;
    for (size_t i = 0; i < past->flips.count; i++) {
        if (kept && compare_flips(&flips[kept - 1], &flips[i]) == 0)
            kept--;
        else
            flips[kept++] = flips[i];
    }
    past->flips.count = kept;
}

struct span past_placed(const struct past *past, const struct hex_lists *placed, struct hex hex)
{
    struct old_list key = {.cell = (uint32_t)area_cell(placed->area, hex)};
    const struct old_list *old =
        past->placed.count
            ? bsearch(&key, past->placed.items, past->placed.count, sizeof key, compare_lists)
            : NULL;
    return old ? old->tiles : hex_lists_at(placed, hex);
}

bool past_has_flip(const struct past *past, struct flip flip)
{
    return past->flips.count &&
           bsearch(&flip, past->flips.items, past->flips.count, sizeof flip, compare_flips);
}
