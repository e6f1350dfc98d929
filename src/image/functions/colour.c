/* The functions that change each pixel on its own. */
#include "image/functions/functions.h"

#include <math.h>

/* `values` are the function's arguments. */
typedef uint32_t pixel_change(uint32_t pixel, const int *values);

enum reach { VISIBLE_PIXELS, ALL_PIXELS };

static inline bool change_pixels(const struct call *call, enum reach reach, pixel_change *change,
                                 const int *values)
{
    const struct bitmap *image = call_edit(call, COST_SIMPLE);
    if (!image)
        return false;
    uint32_t *end = image->pixels + bitmap_area(image);
    for (uint32_t *pixel = image->pixels; pixel < end; pixel++)
        if (reach == ALL_PIXELS || pixel_alpha(*pixel))
            *pixel = change(*pixel, values);
    return true;
}

static uint32_t grey_pixel(unsigned level, unsigned alpha)
{
    return pixel_of(level, level, level, alpha);
}

static int weigh_colour(uint32_t pixel, double red, double green, double blue)
{
    return (int)(red * pixel_channel(pixel, CHANNEL_RED) +
                 green * pixel_channel(pixel, CHANNEL_GREEN) +
                 blue * pixel_channel(pixel, CHANNEL_BLUE));
}

static uint32_t scale_alpha(uint32_t pixel, const int *factor)
{
    return pixel_with_alpha(pixel, (unsigned)int_min(255, (int)pixel_alpha(pixel) * *factor >> 8));
}

static uint32_t reduce_alpha(uint32_t pixel, const int *factor)
{
    return pixel_with_alpha(pixel, pixel_alpha(pixel) * (unsigned)*factor / 255);
}

bool function_opacity(const struct call *call)
{
    if (evaluation_has(call->evaluation, OPACITY_DIVIDES_BY_255)) {
        int factor = (int)fminf(fmaxf(argument_256ths(call->written.arguments), 0), 255);
        return change_pixels(call, ALL_PIXELS, reduce_alpha, &factor);
    }
    int factor = (int)argument_fraction(call->written.arguments);
    return change_pixels(call, ALL_PIXELS, scale_alpha, &factor);
}

static bool shift_colour(const struct call *call, int red, int green, int blue)
{
    const struct bitmap *image = call_edit(call, COST_COPY);
    if (image)
        call->evaluation->store->kernels->shift_colour(image->pixels, bitmap_area(image), red,
                                                       green, blue);
    return image != NULL;
}

bool function_colour_shift(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, DROP_EMPTY);
    if (!arguments.count)
        return call_skip(call, "it needs up to three numbers");
    return shift_colour(call, argument_integer(arguments.items[0]),
                        argument_integer(arguments.items[1]), argument_integer(arguments.items[2]));
}

bool function_red(const struct call *call)
{
    return shift_colour(call, argument_integer(call->written.arguments), 0, 0);
}

bool function_green(const struct call *call)
{
    return shift_colour(call, 0, argument_integer(call->written.arguments), 0);
}

bool function_blue(const struct call *call)
{
    return shift_colour(call, 0, 0, argument_integer(call->written.arguments));
}

static uint32_t to_grey(uint32_t pixel, const int *weights)
{
    unsigned sum = 0;
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
        sum += (unsigned)weights[channel] * pixel_channel(pixel, channel);
    return grey_pixel(sum >> 8, pixel_alpha(pixel));
}

bool function_greyscale(const struct call *call)
{
    return change_pixels(call, VISIBLE_PIXELS, to_grey, (const int[]){77, 150, 29});
}

static bool read_threshold(struct slice text, int least, int *threshold)
{
    *threshold = argument_integer(text);
    return argument_is_number(text) && *threshold >= least && *threshold <= 255;
}

static uint32_t to_black_or_white(uint32_t pixel, const int *threshold)
{
    return grey_pixel(weigh_colour(pixel, 0.299, 0.587, 0.114) > *threshold ? 255 : 0,
                      pixel_alpha(pixel));
}

bool function_black_white(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, DROP_EMPTY);
    int threshold;
    if (arguments.count != 1 || !read_threshold(arguments.items[0], 0, &threshold))
        return call_skip(call, "it needs one number from 0 to 255");
    return change_pixels(call, VISIBLE_PIXELS, to_black_or_white, &threshold);
}

static uint32_t to_sepia(uint32_t pixel, const int *unused)
{
    (void)unused;
    return pixel_of((unsigned)int_min(255, weigh_colour(pixel, 0.393, 0.769, 0.189)),
                    (unsigned)int_min(255, weigh_colour(pixel, 0.349, 0.686, 0.168)),
                    (unsigned)int_min(255, weigh_colour(pixel, 0.272, 0.534, 0.131)),
                    pixel_alpha(pixel));
}

bool function_sepia(const struct call *call)
{
    return change_pixels(call, VISIBLE_PIXELS, to_sepia, NULL);
}

static uint32_t invert_above(uint32_t pixel, const int *thresholds)
{
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
        if ((int)pixel_channel(pixel, channel) > thresholds[channel])
            pixel ^= 255U << 8 * channel;
    return pixel;
}

bool function_negative(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, DROP_EMPTY);
    int thresholds[] = {-1, -1, -1};
    bool valid = arguments.count <= 1 || arguments.count == 3;
    for (size_t i = 0; valid && arguments.count && i < COUNT_OF(thresholds); i++)
        valid = read_threshold(arguments.items[i % arguments.count], -1, &thresholds[i]);
    if (!valid)
        return call_skip(call, "it takes no, one or three numbers from -1 to 255");
    return change_pixels(call, VISIBLE_PIXELS, invert_above, thresholds);
}

static uint32_t swap_channels(uint32_t pixel, const int *sources)
{
    uint32_t swapped = 0;
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++)
        swapped |= pixel_channel(pixel, (unsigned)sources[channel]) << 8 * channel;
    return swapped;
}

static bool read_channel(struct slice text, int *channel)
{
    static const char *const names[CHANNEL_COUNT] = {"red", "green", "blue", "alpha"};
    for (*channel = 0; *channel < CHANNEL_COUNT; ++*channel)
        if (slice_is(text, names[*channel]))
            return true;
    return false;
}

bool function_swap(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, KEEP_EMPTY);
    int sources[CHANNEL_COUNT] = {[CHANNEL_ALPHA] = CHANNEL_ALPHA};
    bool valid = arguments.count == 3 || arguments.count == 4;
    for (size_t i = 0; valid && i < arguments.count; i++)
        valid = read_channel(arguments.items[i], &sources[i]);
    if (!valid)
        return call_skip(call, "it needs three or four of red, green, blue and alpha");
    return change_pixels(call, VISIBLE_PIXELS, swap_channels, sources);
}

static uint32_t mix_with_colour(uint32_t pixel, const int *colour_and_share)
{
    unsigned share = (unsigned)colour_and_share[3];
    uint32_t mixed = pixel_of(0, 0, 0, pixel_alpha(pixel));
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++) {
        unsigned sum = (256 - share) * pixel_channel(pixel, channel) +
                       share * ((unsigned)colour_and_share[channel] & 255);
        mixed |= (sum >> 8 & 255) << 8 * channel;
    }
    return mixed;
}

bool function_blend(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, DROP_EMPTY);
    if (arguments.count != 4)
        return call_skip(call, "it needs red, green, blue and a fraction");
    int values[] = {argument_integer(arguments.items[0]), argument_integer(arguments.items[1]),
                    argument_integer(arguments.items[2]),
                    (int)argument_fraction(arguments.items[3])};
    return change_pixels(call, ALL_PIXELS, mix_with_colour, values);
}

static uint32_t make_opaque(uint32_t pixel, const int *unused)
{
    (void)unused;
    return pixel_with_alpha(pixel, 255);
}

bool function_wipe_alpha(const struct call *call)
{
    return change_pixels(call, ALL_PIXELS, make_opaque, NULL);
}

static uint32_t alpha_as_grey(uint32_t pixel, const int *unused)
{
    (void)unused;
    return grey_pixel(pixel_alpha(pixel), 255);
}

bool function_plot_alpha(const struct call *call)
{
    return change_pixels(call, ALL_PIXELS, alpha_as_grey, NULL);
}
