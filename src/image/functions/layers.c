/* The functions that lay one image on another. */
#include "image/functions/functions.h"

/* Lays `layer` on the call's image. Its top left is at `place`, which is also its size. */
typedef bool layering(const struct call *call, const struct bitmap *layer, struct rect place);

static struct rect overlap(const struct bitmap *image, struct rect place)
{
    return rect_intersect((struct rect){0, 0, image->width, image->height}, place);
}

static bool lay_blit(const struct call *call, const struct bitmap *layer, struct rect place)
{
    const struct bitmap *image = call_edit(call, COST_COPY);
    if (!image)
        return false;
    struct rect area = overlap(image, place);
    for (int y = area.y; area.width && y < area.y + area.height; y++)
        call->evaluation->store->kernels->blend(bitmap_row(image, y) + area.x,
                                                bitmap_row(layer, y - place.y) + (area.x - place.x),
                                                (size_t)area.width);
    return true;
}

static void hide_pixels(uint32_t *row, int start, int end)
{
    for (int x = start; x < end; x++)
        row[x] = pixel_with_alpha(row[x], 0);
}

static bool lay_mask(const struct call *call, const struct bitmap *mask, struct rect place)
{
    if (place.x < 0 || place.y < 0)
        return call_skip(call, "its position must not be negative");
    const struct bitmap *image = call_edit(call, COST_SIMPLE);
    if (!image)
        return false;
    /* The game first blends a mask that does not fit onto a clear image, which takes 1 from each
     * translucent alpha. */
    unsigned loss =
        place.x || place.y || mask->width != image->width || mask->height != image->height;
    struct rect area = overlap(image, place);
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = bitmap_row(image, y);
        if (!area.width || y < area.y || y >= area.y + area.height) {
            hide_pixels(row, 0, image->width);
            continue;
        }
        hide_pixels(row, 0, area.x);
        hide_pixels(row, area.x + area.width, image->width);
        const uint32_t *limits = bitmap_row(mask, y - place.y);
        for (int x = 0; x < area.width; x++) {
            unsigned most = pixel_alpha(limits[x]);
            most -= loss & (most - 1 < 254);
            uint32_t capped = pixel_with_alpha(row[area.x + x], most);
            row[area.x + x] = capped < row[area.x + x] ? capped : row[area.x + x];
        }
    }
    return true;
}

static int offset_of(const struct arguments *arguments, size_t index)
{
    int offset = arguments->count == 3 ? argument_integer(arguments->items[index]) : 0;
    return int_clamp(offset, -LIMIT_IMAGE_SIDE_PX, LIMIT_IMAGE_SIDE_PX);
}

static bool lay_argument(const struct call *call, const struct arguments *arguments, layering *lay)
{
    if (!arguments->count)
        return call_skip(call, "it needs an image path");
    struct held_image layer;
    enum image_result result =
        evaluate_path(call->evaluation, arguments->items[0], FILE_AS_NAMED, &layer);
    bool done = false;
    if (result == IMAGE_MISSING && lay == lay_mask && call->evaluation->needs_masks)
        done = call_fail(call, CODE_MISSING_IMAGE,
                         "its image is missing, so the game would leave the picture unmasked");
    else if (result == IMAGE_MISSING)
        done = call_skip(call, "its image is missing");
    else if (result == IMAGE_LOADED)
        done = lay(call, &layer.bitmap,
                   (struct rect){offset_of(arguments, 1), offset_of(arguments, 2),
                                 layer.bitmap.width, layer.bitmap.height});
    held_image_release(&layer);
    return done;
}

bool function_blit(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, NESTED_PATHS);
    if (arguments.count > 3)
        return call_skip(call, "it takes a path, x and y, and no more");
    return lay_argument(call, &arguments, lay_blit);
}

bool function_mask(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, NESTED_PATHS);
    return lay_argument(call, &arguments, lay_mask);
}

struct background {
    uint32_t colour;
    const struct kernels *kernels;
};

static void paint_background(const struct bitmap *out, const struct bitmap *source,
                             const void *settings)
{
    const struct background *background = settings;
    for (size_t i = 0; i < bitmap_area(out); i++)
        out->pixels[i] = background->colour;
    background->kernels->blend(out->pixels, source->pixels, bitmap_area(out));
}

bool function_background(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, DROP_EMPTY);
    unsigned values[CHANNEL_COUNT] = {0, 0, 0, 255};
    for (size_t i = 0; i < arguments.count && i < CHANNEL_COUNT; i++)
        values[i] = (unsigned)argument_integer(arguments.items[i]) & 255;
    struct background background = {pixel_of(values[0], values[1], values[2], values[3]),
                                    call->evaluation->store->kernels};
    return call_replace(call, call->image->bitmap.width, call->image->bitmap.height, COST_SIMPLE,
                        paint_background, &background);
}
