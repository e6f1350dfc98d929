/* The functions that move pixels: CROP and its kin, FL and ROTATE. */
#include "image/functions/functions.h"

#include <math.h>

static void paint_cropped(const struct bitmap *out, const struct bitmap *source,
                          const void *settings)
{
    const struct rect *window = settings;
    struct rect area = rect_intersect(*window, (struct rect){0, 0, source->width, source->height});
    if (area.width < out->width || area.height < out->height)
        memset(out->pixels, 0, bitmap_area(out) * sizeof *out->pixels);
    for (int y = area.y; area.width && y < area.y + area.height; y++)
        memcpy(bitmap_row(out, y - window->y) + (area.x - window->x),
               bitmap_row(source, y) + area.x, (size_t)area.width * sizeof *out->pixels);
}

bool function_crop(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, KEEP_EMPTY);
    int width = argument_integer(arguments.items[2]);
    int height = argument_integer(arguments.items[3]);
    if (!arguments.count || width < 0 || height < 0)
        return call_skip(call, "it needs x, y and a size that is not negative");
    struct rect window = {
        int_clamp(argument_integer(arguments.items[0]), -LIMIT_IMAGE_SIDE_PX, LIMIT_IMAGE_SIDE_PX),
        int_clamp(argument_integer(arguments.items[1]), -LIMIT_IMAGE_SIDE_PX, LIMIT_IMAGE_SIDE_PX),
        width ? width : call->image->bitmap.width, height ? height : call->image->bitmap.height};
    return call_replace(call, window.width, window.height, COST_COPY, paint_cropped, &window);
}

bool function_crop_transparency(const struct call *call)
{
    if (!evaluation_has(call->evaluation, HAS_CROP_TRANSPARENCY))
        return call_skip(call,
                         "it came with Wesnoth 1.18, and these rules follow an earlier release");
    const struct bitmap *image = &call->image->bitmap;
    if (!evaluation_spend(call->evaluation, bitmap_area(image), COST_COPY))
        return false;
    int left = image->width;
    int top = image->height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < image->height; y++) {
        size_t start;
        size_t end;
        call->evaluation->store->kernels->find_visible(bitmap_row(image, y), (size_t)image->width,
                                                       &start, &end);
        if (start == end)
            continue;
        left = int_min(left, (int)start);
        right = int_max(right, (int)end);
        top = int_min(top, y);
        bottom = y + 1;
    }
    struct rect window = {left, top, right - left, bottom - top};
    return !bottom ||
           call_replace(call, window.width, window.height, COST_COPY, paint_cropped, &window);
}

enum side { SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDE_COUNT };

/* Takes "5" for all sides, or "top=5" or "t=5" for one. */
static bool read_padding(struct slice text, bool is_alone, int padding[SIDE_COUNT])
{
    static const char *const names[SIDE_COUNT] = {"top", "right", "bottom", "left"};
    const char *equals = slice_find(text, "=");
    struct slice name = slice_trim(slice_between(text.data, equals ? equals : text.data));
    struct slice value = equals ? slice_between(equals + 1, text.data + text.size) : text;
    int64_t pixels;
    if (!slice_to_integer(value, 0, INT32_MAX, &pixels))
        return false;
    bool is_known = false;
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        bool is_named =
            slice_is(name, names[side]) || (name.size == 1 && *name.data == *names[side]);
        if (equals ? is_named : is_alone) {
            padding[side] = (int)pixels;
            is_known = true;
        }
    }
    return is_known;
}

bool function_pad(const struct call *call)
{
    if (!evaluation_has(call->evaluation, HAS_PAD))
        return call_skip(call,
                         "it came with Wesnoth 1.19, and these rules follow an earlier release");
    struct arguments arguments = arguments_split(call->written.arguments, DROP_EMPTY);
    int padding[SIDE_COUNT] = {0};
    bool valid = arguments.count >= 1 && arguments.count <= SIDE_COUNT;
    for (size_t i = 0; valid && i < arguments.count; i++)
        valid = read_padding(arguments.items[i], arguments.count == 1, padding);
    if (!valid)
        return call_skip(call, "it needs a number of pixels, or sides as in top=5,right=3");
    int64_t width = (int64_t)call->image->bitmap.width + padding[SIDE_LEFT] + padding[SIDE_RIGHT];
    int64_t height = (int64_t)call->image->bitmap.height + padding[SIDE_TOP] + padding[SIDE_BOTTOM];
    /* A size that does not fit an int is refused before the window is used. */
    struct rect window = {-padding[SIDE_LEFT], -padding[SIDE_TOP], (int)width, (int)height};
    return call_replace(call, width, height, COST_COPY, paint_cropped, &window);
}

/* The source's axes are mirrored first, and then exchanged. */
struct reflection {
    bool left_right, top_bottom, exchange_axes;
};

static void paint_reflected(const struct bitmap *out, const struct bitmap *source,
                            const void *settings)
{
    const struct reflection *reflection = settings;
    for (int y = 0; y < source->height; y++) {
        const uint32_t *row =
            bitmap_row(source, reflection->top_bottom ? source->height - 1 - y : y);
        for (int x = 0; x < source->width; x++) {
            uint32_t pixel = row[reflection->left_right ? source->width - 1 - x : x];
            if (reflection->exchange_axes)
                bitmap_row(out, x)[y] = pixel;
            else
                bitmap_row(out, y)[x] = pixel;
        }
    }
}

static bool reflect(const struct call *call, struct reflection reflection)
{
    const struct bitmap *source = &call->image->bitmap;
    bool exchange = reflection.exchange_axes;
    return call_replace(call, exchange ? source->height : source->width,
                        exchange ? source->width : source->height,
                        exchange ? COST_HEAVY : COST_SIMPLE, paint_reflected, &reflection);
}

bool function_flip(const struct call *call)
{
    struct slice text = call->written.arguments;
    return reflect(call, (struct reflection){.left_right = !text.size || slice_find(text, "horiz"),
                                             .top_bottom = slice_find(text, "vert") != NULL});
}

/* The game enlarges the image by `zoom`, turns it, and copies every `step`th pixel. We sample the
 * enlarged image without making it. */
struct rotation {
    int zoom, step;
    float cosine, sine;
    float left, top; /* of the enlarged image, once turned */
};

static void paint_rotated(const struct bitmap *out, const struct bitmap *source,
                          const void *settings)
{
    const struct rotation *turn = settings;
    int zoomed_width = source->width * turn->zoom;
    int zoomed_height = source->height * turn->zoom;
    float shrink = 1.0F / (float)turn->zoom;
    memset(out->pixels, 0, bitmap_area(out) * sizeof *out->pixels);
    for (int x = 0; x < out->width * turn->zoom; x += turn->step)
        for (int y = 0; y < out->height * turn->zoom; y += turn->step) {
            float across = (float)x + turn->left;
            float down = (float)y + turn->top;
            float from_x = across * turn->cosine + down * turn->sine;
            float from_y = down * turn->cosine - across * turn->sine;
            int to_x = (int)((float)x * shrink);
            int to_y = (int)((float)y * shrink);
            if (from_x >= 0 && from_x < (float)zoomed_width && from_y >= 0 &&
                from_y < (float)zoomed_height && to_x < out->width && to_y < out->height)
                bitmap_row(out, to_y)[to_x] =
                    sample_smoothly(source, zoomed_width, zoomed_height, (int)from_x, (int)from_y);
        }
}

/* The length of one side, from where three corners land on its axis; the fourth stays at 0. */
static int turned_side(const float corners[3], bool ends_at_zero, int zoom, float *start)
{
    *start = fminf(0, fminf(corners[0], fminf(corners[1], corners[2])));
    float end = ends_at_zero ? 0 : fmaxf(corners[0], fmaxf(corners[1], corners[2]));
    return (int)ceilf(fabsf(end) - *start) / zoom;
}

static bool rotate_freely(const struct call *call, int degrees, int zoom, int step)
{
    /* Up to here floats count pixels exactly. */
    enum { LARGEST_ZOOMED_SIDE_PX = 1 << 23 };
    const struct bitmap *source = &call->image->bitmap;
    if (zoom < 1 || step < 1)
        return call_skip(call, "its zoom and step must be 1 or more");
    if (zoom > LARGEST_ZOOMED_SIDE_PX / int_max(source->width, source->height))
        return call_fail(call, CODE_LIMIT, "its zoom passes the limit of 8388608 pixels a side");

    float radians = (float)degrees * (float)M_PI / 180;
    struct rotation turn = {.zoom = zoom,
                            .step = int_min(step, 2 * LARGEST_ZOOMED_SIDE_PX),
                            .cosine = cosf(radians),
                            .sine = sinf(radians)};
    float wide = (float)(source->width * zoom);
    float high = (float)(source->height * zoom);
    float across[] = {-high * turn.sine, wide * turn.cosine - high * turn.sine, wide * turn.cosine};
    float down[] = {high * turn.cosine, high * turn.cosine + wide * turn.sine, wide * turn.sine};
    int width = turned_side(across, degrees > 90 && degrees < 180, zoom, &turn.left);
    int height = turned_side(down, degrees > 180 && degrees < 270, zoom, &turn.top);
    uint64_t samples =
        (uint64_t)(width * zoom / turn.step + 1) * (uint64_t)(height * zoom / turn.step + 1);
    return evaluation_spend(call->evaluation, samples, COST_HEAVY) &&
           call_replace(call, width, height, COST_COPY, paint_rotated, &turn);
}

bool function_rotate(const struct call *call)
{
    struct arguments arguments = arguments_split(call->written.arguments, KEEP_EMPTY);
    int values[] = {90, 16, 8};
    if (arguments.count > COUNT_OF(values))
        return call_skip(call, "it takes degrees, a zoom and a step, and no more");
    for (size_t i = 0; i < arguments.count; i++)
        values[i] = argument_integer(arguments.items[i]);
    int degrees = (values[0] % 360 + 360) % 360;
    if (degrees % 90)
        return rotate_freely(call, degrees, values[1], values[2]);
    return reflect(call, (struct reflection){.left_right = degrees >= 180,
                                             .top_bottom = degrees == 90 || degrees == 180,
                                             .exchange_axes = degrees % 180 != 0});
}
