/* The functions that resample an image. */
#include "image/functions/functions.h"

enum { CORNERS = 4 };

/* The source pixels around a point. The weights add up to 255 * 255. */
struct neighbours {
    uint32_t pixels[CORNERS];
    unsigned weights[CORNERS];
};

static struct neighbours neighbours_of(const struct bitmap *source, int width, int height, int x,
                                       int y)
{
    int across = x * (256 * source->width / width);
    int down = y * (256 * source->height / height);
    int left = across >> 8;
    int right = int_min(left + 1, source->width - 1);
    const uint32_t *upper = bitmap_row(source, down >> 8);
    const uint32_t *lower = bitmap_row(source, int_min((down >> 8) + 1, source->height - 1));
    unsigned east = (unsigned)across & 255;
    unsigned south = (unsigned)down & 255;
    return (struct neighbours){
        {upper[left], upper[right], lower[left], lower[right]},
        {(255 - east) * (255 - south), east * (255 - south), (255 - east) * south, east * south}};
}

uint32_t sample_smoothly(const struct bitmap *source, int width, int height, int x, int y)
{
    if (width == source->width && height == source->height)
        return bitmap_row(source, y)[x];
    struct neighbours near = neighbours_of(source, width, height, x, y);
    unsigned alpha = 0;
    for (int i = 0; i < CORNERS; i++) {
        near.weights[i] *= pixel_alpha(near.pixels[i]);
        alpha += near.weights[i];
    }
    alpha >>= 16;
    uint32_t mixed = pixel_of(0, 0, 0, alpha);
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++) {
        unsigned sum = 0;
        for (int i = 0; i < CORNERS; i++)
            sum += near.weights[i] * pixel_channel(near.pixels[i], channel);
        mixed |= (sum / (alpha ? alpha : 1) >> 16 & 255) << 8 * channel;
    }
    return mixed;
}

/* A clear neighbour counts as the mean colour of the visible ones. */
static uint32_t mix_neighbours(const struct neighbours *near)
{
    unsigned visible = 0;
    unsigned clear_weight = 0;
    unsigned plain_sums[CHANNEL_COUNT] = {0};
    unsigned weighted_sums[CHANNEL_COUNT] = {0};
    for (int i = 0; i < CORNERS; i++) {
        if (!pixel_alpha(near->pixels[i])) {
            clear_weight += near->weights[i];
            continue;
        }
        visible++;
        for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
            plain_sums[channel] += pixel_channel(near->pixels[i], channel);
            weighted_sums[channel] += near->weights[i] * pixel_channel(near->pixels[i], channel);
        }
    }
    uint32_t mixed = 0;
    for (unsigned channel = 0; visible && channel < CHANNEL_COUNT; channel++) {
        if (clear_weight && channel != CHANNEL_ALPHA)
            weighted_sums[channel] += clear_weight * (plain_sums[channel] / visible);
        mixed |= weighted_sums[channel] >> 16 << 8 * channel;
    }
    return mixed;
}

static void paint_mixed(const struct bitmap *out, const struct bitmap *source, const void *unused)
{
    (void)unused;
    for (int y = 0; y < out->height; y++)
        for (int x = 0; x < out->width; x++) {
            struct neighbours near = neighbours_of(source, out->width, out->height, x, y);
            bitmap_row(out, y)[x] = mix_neighbours(&near);
        }
}

/* The game adds its steps up in floats, and their rounding picks the pixels. */
static void paint_nearest_by_sum(const struct bitmap *out, const struct bitmap *source,
                                 const void *unused)
{
    (void)unused;
    float step_across = (float)source->width / (float)out->width;
    float step_down = (float)source->height / (float)out->height;
    float down = 0;
    for (int y = 0; y < out->height; y++) {
        const uint32_t *row = bitmap_row(source, int_min((int)down, source->height - 1));
        float across = 0;
        for (int x = 0; x < out->width; x++) {
            uint32_t pixel = row[int_min((int)across, source->width - 1)];
            bitmap_row(out, y)[x] = pixel_alpha(pixel) ? pixel : 0;
            across += step_across;
        }
        down += step_down;
    }
}

static void paint_nearest_by_product(const struct bitmap *out, const struct bitmap *source,
                                     const void *unused)
{
    (void)unused;
    float step_across = (float)source->width / (float)out->width;
    float step_down = (float)source->height / (float)out->height;
    for (int y = 0; y < out->height; y++) {
        const uint32_t *row =
            bitmap_row(source, int_min((int)((float)y * step_down), source->height - 1));
        for (int x = 0; x < out->width; x++)
            bitmap_row(out, y)[x] = row[int_min((int)((float)x * step_across), source->width - 1)];
    }
}

static painter *sharp_painter(const struct call *call)
{
    return evaluation_has(call->evaluation, SHARP_SCALING_MULTIPLIES) ? paint_nearest_by_product
                                                                      : paint_nearest_by_sum;
}

static int64_t side_asked_for(const struct call *call, struct slice argument, int source_side)
{
    int64_t side = argument_integer(argument);
    if (evaluation_has(call->evaluation, SCALING_TAKES_PERCENTAGES) &&
        slice_ends_with(argument, "%"))
        side = (int64_t)(source_side * ((double)side / 100));
    return side > 0 ? side : source_side;
}

/* The game fits a size in x86's long double, whose rounding can cost a pixel. Other processors
 * round at another bit, so these numbers are whole, in units of 2 to the -90. */
typedef unsigned __int128 fixed;
enum { FRACTION_BITS = 90 };

/* To 64 significant bits, with a tie going to the even one. */
static fixed rounded(fixed value)
{
    fixed unit = 1;
    for (fixed rest = value >> 64; rest; rest >>= 1)
        unit *= 2;
    return unit == 1 ? value : (value + unit / 2 - !(value & unit)) & -unit;
}

static fixed ratio(int64_t asked, int side)
{
    const int64_t most = (int64_t)1 << 36; /* far past the limit on an image */
    fixed dividend = (fixed)(asked < most ? asked : most) << FRACTION_BITS;
    /* A remainder must not look like a tie. */
    return rounded(dividend / (unsigned)side | (dividend % (unsigned)side != 0));
}

static int64_t times(int side, fixed factor)
{
    return (int64_t)(rounded((unsigned)side * factor) >> FRACTION_BITS);
}

enum proportions { STRETCH, KEEP_PROPORTIONS };

static bool resize(const struct call *call, enum proportions proportions, painter *paint)
{
    struct arguments arguments = arguments_split(call->written.arguments, KEEP_EMPTY);
    if (!arguments.count)
        return call_skip(call, "it needs a width and a height");
    const struct bitmap *source = &call->image->bitmap;
    int64_t width = side_asked_for(call, arguments.items[0], source->width);
    int64_t height = side_asked_for(call, arguments.items[1], source->height);
    if (proportions == KEEP_PROPORTIONS) {
        fixed across = ratio(width, source->width);
        fixed down = ratio(height, source->height);
        fixed factor = across < down ? across : down;
        width = times(source->width, factor);
        height = times(source->height, factor);
    }
    if (width == source->width && height == source->height)
        return true;
    return call_replace(call, width, height, paint == paint_mixed ? COST_HEAVY : COST_SIMPLE, paint,
                        NULL);
}

bool function_scale(const struct call *call)
{
    return resize(call, STRETCH, paint_mixed);
}

bool function_scale_sharp(const struct call *call)
{
    return resize(call, STRETCH, sharp_painter(call));
}

bool function_scale_into(const struct call *call)
{
    return resize(call, KEEP_PROPORTIONS, paint_mixed);
}

bool function_scale_into_sharp(const struct call *call)
{
    return resize(call, KEEP_PROPORTIONS, sharp_painter(call));
}

static uint32_t lit_pixel(uint32_t pixel, uint32_t light)
{
    uint32_t lit = pixel_of(0, 0, 0, pixel_alpha(pixel));
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++) {
        int shift = 2 * ((int)pixel_channel(light, channel) - 128);
        lit |= (unsigned)int_clamp((int)pixel_channel(pixel, channel) + shift, 0, 255)
               << 8 * channel;
    }
    return lit;
}

static bool apply_light(const struct call *call, const struct bitmap *light)
{
    const struct bitmap *image = call_edit(call, COST_HEAVY);
    for (int y = 0; image && y < image->height; y++) {
        uint32_t *row = bitmap_row(image, y);
        for (int x = 0; x < image->width; x++)
            if (pixel_alpha(row[x]))
                row[x] =
                    lit_pixel(row[x], sample_smoothly(light, image->width, image->height, x, y));
    }
    return image != NULL;
}

bool function_light(const struct call *call)
{
    if (!call->written.arguments.size)
        return call_skip(call, "it needs an image path");
    struct held_image light;
    enum image_result result =
        evaluate_path(call->evaluation, call->written.arguments, FILE_OR_STAND_IN, &light);
    bool done = result == IMAGE_LOADED && apply_light(call, &light.bitmap);
    held_image_release(&light);
    return result == IMAGE_MISSING ? call_fail(call, CODE_MISSING_IMAGE, "its image is missing")
                                   : done;
}
