/* PAL, RC and TC, which replace the colours of a list. */
#include "image/functions/functions.h"

struct replacement {
    uint32_t from, to; /* with alpha 0 */
    size_t position;
};

typedef ARRAY(struct replacement) replacement_list;

/* The list that `text` names, or else `text` itself. */
static struct slice resolve_list(const struct call *call, struct slice text, bool is_range)
{
    const struct image_sources *sources = &call->evaluation->store->sources;
    for (size_t i = 0; i < sources->colour_count; i++)
        if (sources->colours[i].is_range == is_range && slice_is(text, sources->colours[i].name))
            return slice_of(sources->colours[i].list);
    return text;
}

static bool is_colour_list(struct slice list)
{
    size_t count = 0;
    for (struct slice item; slice_next_item(&list, ',', &item); count++) {
        if (item.size != 6)
            return false;
        for (size_t i = 0; i < item.size; i++)
            if (!is_digit(item.data[i]) && !strchr("abcdefABCDEF", item.data[i]))
                return false;
    }
    return count > 0;
}

/* Cuts the next colour off a list that is_colour_list has accepted. */
static bool next_colour(struct slice *list, uint32_t *colour)
{
    struct slice item;
    if (!slice_next_item(list, ',', &item))
        return false;
    char digits[7] = "";
    memcpy(digits, item.data, 6);
    *colour = __builtin_bswap32((uint32_t)strtoul(digits, NULL, 16)) >> 8;
    return true;
}

static int compare_replacements(const void *first, const void *second)
{
    const struct replacement *a = first;
    const struct replacement *b = second;
    return a->from != b->from ? order_of(a->from, b->from)
                              : order_of((int64_t)a->position, (int64_t)b->position);
}

/* Among equal colours, the last wins. */
static uint32_t replace_colour(const replacement_list *sorted, uint32_t colour)
{
    size_t low = 0;
    for (size_t high = sorted->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (sorted->items[middle].from <= colour)
            low = middle + 1;
        else
            high = middle;
    }
    return low && sorted->items[low - 1].from == colour ? sorted->items[low - 1].to : colour;
}

static bool apply_replacements(const struct call *call, replacement_list *list)
{
    const struct bitmap *image = call_edit(call, COST_HEAVY);
    if (!image)
        return false;
    array_sort(list->items, list->count, sizeof *list->items, compare_replacements);
    for (size_t i = 0; i < bitmap_area(image); i++) {
        unsigned alpha = pixel_alpha(image->pixels[i]);
        if (alpha)
            image->pixels[i] = pixel_with_alpha(
                replace_colour(list, pixel_with_alpha(image->pixels[i], 0)), alpha);
    }
    return true;
}

static int brightness_of(uint32_t colour)
{
    return (int)(pixel_channel(colour, CHANNEL_RED) + pixel_channel(colour, CHANNEL_GREEN) +
                 pixel_channel(colour, CHANNEL_BLUE)) /
           3;
}

struct colour_range {
    uint32_t middle, lightest, darkest;
};

/* A colour as bright as `reference` becomes the middle of the range. */
static uint32_t shade_of(const struct colour_range *range, int brightness, int reference)
{
    bool darker = reference > 0 && brightness <= reference;
    float share = darker ? (float)brightness / (float)reference
                         : (float)(255 - brightness) / (float)(255 - reference);
    uint32_t extreme = darker ? range->darkest : range->lightest;
    uint32_t shade = 0;
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++) {
        float value = share * (float)pixel_channel(range->middle, channel) +
                      (1 - share) * (float)pixel_channel(extreme, channel);
        shade |= (unsigned)int_min((int)value, 255) << 8 * channel;
    }
    return shade;
}

static void choose_shades(replacement_list *list, struct slice colours)
{
    struct colour_range range = {.lightest = 0xFFFFFF};
    if (next_colour(&colours, &range.middle) && next_colour(&colours, &range.lightest))
        next_colour(&colours, &range.darkest);
    for (size_t i = 0; i < list->count; i++)
        list->items[i].to = shade_of(&range, brightness_of(list->items[i].from),
                                     brightness_of(list->items[0].from));
}

static void pair_colours(replacement_list *list, struct slice colours)
{
    size_t paired = 0;
    while (paired < list->count && next_colour(&colours, &list->items[paired].to))
        paired++;
    list->count = paired;
}

/* `to` is a list of colours, or with `by_range` the three of a range. */
static bool replace_listed(const struct call *call, struct slice from, struct slice to,
                           bool by_range)
{
    /* Reading and sorting a list costs about as much, for each byte, as this many heavy pixels. */
    enum { PIXELS_PER_BYTE = 2 };
    from = resolve_list(call, from, false);
    if (!evaluation_spend(call->evaluation, (from.size + to.size) * PIXELS_PER_BYTE, COST_HEAVY))
        return false;
    if (!is_colour_list(from) || !is_colour_list(to))
        return call_skip(call, "each side must be a known name or a list of RRGGBB");

    replacement_list list = {0};
    bool listed = true;
    for (uint32_t colour; listed && next_colour(&from, &colour);) {
        struct replacement replacement = {.from = colour, .position = list.count};
        listed = ARRAY_PUSH(&list, replacement);
    }
    (by_range ? choose_shades : pair_colours)(&list, to);
    bool done =
        listed ? apply_replacements(call, &list) : report_no_memory(call->evaluation->reporter);
    free(list.items);
    return done;
}

static bool replace_from_to(const struct call *call, bool by_range)
{
    struct slice rest = call->written.arguments;
    struct slice from;
    struct slice to;
    if (!slice_next_item(&rest, '>', &from) || !slice_next_item(&rest, '>', &to))
        return call_skip(call, "it needs FROM>TO");
    return replace_listed(call, from, resolve_list(call, to, by_range), by_range);
}

bool function_palette(const struct call *call)
{
    return replace_from_to(call, false);
}

bool function_recolour(const struct call *call)
{
    return replace_from_to(call, true);
}

static struct slice range_of_side(const struct image_sources *sources, int side)
{
    for (size_t i = 0; i < sources->colour_count; i++)
        if (sources->colours[i].is_for_side && --side == 0)
            return slice_of(sources->colours[i].list);
    return SLICE("FF0000,FFFFFF,000000");
}

bool function_team_colour(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, DROP_EMPTY);
    int side = argument_integer(arguments.items[0]);
    if (arguments.count < 2 || side < 1)
        return call_skip(call, "it needs a side from 1 up, and a palette");
    return replace_listed(call, arguments.items[1],
                          range_of_side(&call->evaluation->store->sources, side), true);
}
