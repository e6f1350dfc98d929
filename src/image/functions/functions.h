/* The image functions, and what they share. Each gives the game's pixels exactly, so the types and
 * the order of their arithmetic matter. */
#ifndef TERRAC_IMAGE_FUNCTIONS_H
#define TERRAC_IMAGE_FUNCTIONS_H

#include "image/functions/path.h"
#include "image/store.h"

/* The work that one path may take, where copying a pixel counts 1. Every pixel that is allocated
 * is counted, so this bounds memory as well as time. */
enum { IMAGE_WORK_LIMIT = LIMIT_DECODED_BYTES / 4 };
/* All the paths of one loader share a limit too. The work of an ordinary path counts for less
 * there, which leaves room for much art and still refuses a few costly paths quickly. */
enum {
    LOADER_WORK_LIMIT = 4 * IMAGE_WORK_LIMIT,
    ORDINARY_PATH_WORK = MEBIBYTE / 2,
    ORDINARY_WORK_DIVISOR = 4,
};
enum pixel_cost { COST_COPY = 1, COST_SIMPLE = 2, COST_HEAVY = 8 };

/* One path on its way to pixels, with the paths in its arguments. */
struct evaluation {
    struct image_loader *store;
    struct slice path;
    bool size_only;   /* images have no pixels, and only the functions that resize are run */
    bool needs_masks; /* a missing one is an error */
    unsigned depth, function_count;
    uint64_t work;
    uint64_t fresh_work; /* without the files that were decoded before */
    const struct origin *at;
    const struct reporter *reporter;
};

static inline bool evaluation_has(const struct evaluation *evaluation, enum behaviour behaviour)
{
    return release_has(evaluation->store->sources.release, behaviour);
}

/* The game tests that the file of a rule, a BLIT or a MASK exists. Any other it simply loads, and
 * some releases then find a stand-in for a missing one. */
enum file_lookup { FILE_AS_NAMED, FILE_OR_STAND_IN };

/* The caller releases `image`, whatever the result. */
enum image_result evaluate_path(struct evaluation *evaluation, struct slice path,
                                enum file_lookup lookup, struct held_image *image);
/* The same for a path's file alone. */
enum image_result evaluate_file(struct evaluation *evaluation, struct slice name,
                                enum file_lookup lookup, struct held_image *image);
/* Whether the path may have a function that rules `size_only` out. */
bool evaluation_needs_pixels_for_size(const struct evaluation *evaluation);

struct call {
    struct evaluation *evaluation;
    struct path_function written;
    struct held_image *image;
};

/* Changes the call's image. False means an error, which has been reported. */
typedef bool image_function(const struct call *call);

/* In layers.c */
image_function function_blit, function_mask, function_background;
/* In colour.c */
image_function function_opacity, function_colour_shift, function_red, function_green, function_blue,
    function_greyscale, function_black_white, function_sepia, function_negative, function_swap,
    function_blend, function_wipe_alpha, function_plot_alpha;
/* In palette.c */
image_function function_palette, function_recolour, function_team_colour;
/* In channels.c */
image_function function_channels, function_adjust_alpha;
/* In blur.c */
image_function function_blur;
/* In geometry.c */
image_function function_crop, function_crop_transparency, function_pad, function_flip,
    function_rotate;
/* In scale.c */
image_function function_scale, function_scale_sharp, function_scale_into, function_scale_into_sharp,
    function_light;

/* Warns that the function has no effect, and gives true. */
bool call_skip(const struct call *call, const char *reason);
/* Reports an error in the function, and gives false. */
bool call_fail(const struct call *call, enum code code, const char *cause);

/* Counts work that is about to be done, and refuses it past the limit. */
bool evaluation_spend(struct evaluation *evaluation, uint64_t pixels, enum pixel_cost cost);
/* Counts towards the path's own limit only, for work that need not be done. */
bool evaluation_count(struct evaluation *evaluation, uint64_t pixels, enum pixel_cost cost);

/* Prepares to change the call's image in place. NULL after an error. */
const struct bitmap *call_edit(const struct call *call, enum pixel_cost cost);

/* Replaces the call's image with one that `paint` makes from it, setting every pixel. */
typedef void painter(const struct bitmap *out, const struct bitmap *source, const void *settings);
bool call_replace(const struct call *call, int64_t width, int64_t height, enum pixel_cost cost,
                  painter *paint, const void *settings);

/* Pixel `x`, `y` of the source as if it had been smoothly resized to `width` by `height`. */
uint32_t sample_smoothly(const struct bitmap *source, int width, int height, int x, int y);

#endif
