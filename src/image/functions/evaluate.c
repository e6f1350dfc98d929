/* Reads a path's file, and runs its functions in the game's order. */
#include "base/text/suggest.h"
#include "image/functions/functions.h"

#include <stdio.h>

enum trait {
    ORDINARY,
    RUNS_FIRST, /* before all others, wherever it is written */
    RESIZES,
};

struct known_function {
    const char *name;
    image_function *run;
    enum trait trait;
};

static bool function_nothing(const struct call *call)
{
    (void)call;
    return true;
}

static bool function_unsupported(const struct call *call)
{
    return call_skip(call, "the game has this function, but terrac does not");
}

static const struct known_function known_functions[] = {
    {"CROP", function_crop, RESIZES},
    {"MASK", function_mask, ORDINARY},
    {"BLIT", function_blit, ORDINARY},
    {"O", function_opacity, ORDINARY},
    {"CS", function_colour_shift, ORDINARY},
    {"NO_TOD_SHIFT", function_nothing, ORDINARY},
    {"NOP", function_nothing, ORDINARY},
    {"RIGHT", function_nothing, ORDINARY},
    {"R", function_red, ORDINARY},
    {"G", function_green, ORDINARY},
    {"B", function_blue, ORDINARY},
    {"GS", function_greyscale, ORDINARY},
    {"BW", function_black_white, ORDINARY},
    {"SEPIA", function_sepia, ORDINARY},
    {"NEG", function_negative, ORDINARY},
    {"SWAP", function_swap, ORDINARY},
    {"L", function_light, ORDINARY},
    {"PAL", function_palette, RUNS_FIRST},
    {"RC", function_recolour, RUNS_FIRST},
    {"BLEND", function_blend, ORDINARY},
    {"WIPE_ALPHA", function_wipe_alpha, ORDINARY},
    {"PLOT_ALPHA", function_plot_alpha, ORDINARY},
    {"BG", function_background, ORDINARY},
    {"BL", function_blur, ORDINARY},
    {"FL", function_flip, ORDINARY},
    {"SCALE", function_scale, RESIZES},
    {"SCALE_SHARP", function_scale_sharp, RESIZES},
    {"SCALE_INTO", function_scale_into, RESIZES},
    {"SCALE_INTO_SHARP", function_scale_into_sharp, RESIZES},
    {"ROTATE", function_rotate, RESIZES},
    {"CROP_TRANSPARENCY", function_crop_transparency, ORDINARY},
    {"PAD", function_pad, RESIZES},
    {"TC", function_team_colour, RUNS_FIRST},
    {"XBRZ", function_unsupported, ORDINARY},
    {"CHAN", function_channels, ORDINARY},
    {"ADJUST_ALPHA", function_adjust_alpha, ORDINARY},
};

static bool function_unknown(const struct call *call)
{
    struct suggestion suggestion = suggestion_for(call->written.name);
    for (size_t i = 0; i < COUNT_OF(known_functions); i++)
        suggestion_offer(&suggestion, slice_of(known_functions[i].name));
    char reason[sizeof suggestion.hint + 64];
    snprintf(reason, sizeof reason, "there is no such function%s", suggestion_hint(&suggestion));
    return call_skip(call, reason);
}

static bool function_malformed(const struct call *call)
{
    return call_skip(call, "a function is written NAME(ARGUMENTS), with nothing after it");
}

static struct known_function look_up(const struct path_function *written)
{
    if (!written->well_formed)
        return (struct known_function){.run = function_malformed};
    for (size_t i = 0; i < COUNT_OF(known_functions); i++)
        if (slice_is(written->name, known_functions[i].name))
            return known_functions[i];
    return (struct known_function){.run = function_unknown};
}

static bool run_functions(struct evaluation *evaluation, struct slice functions, bool first_round,
                          struct held_image *image)
{
    struct call call = {.evaluation = evaluation, .image = image};
    while (image_path_next_function(&functions, &call.written)) {
        struct known_function function = look_up(&call.written);
        if ((function.trait == RUNS_FIRST) == first_round &&
            (function.trait == RESIZES || !evaluation->size_only) && !function.run(&call))
            return false;
    }
    return true;
}

static bool check_limits(struct evaluation *evaluation, struct slice functions)
{
    if (evaluation->depth > LIMIT_IMAGE_NESTING)
        return report_error(evaluation->reporter, evaluation->at, CODE_LIMIT,
                            "image paths nest deeper than the limit of %d in %.*s",
                            LIMIT_IMAGE_NESTING, SLICE_ARGS(evaluation->path));
    for (struct path_function written; image_path_next_function(&functions, &written);)
        if (++evaluation->function_count > LIMIT_IMAGE_FUNCTIONS)
            return report_error(evaluation->reporter, evaluation->at, CODE_LIMIT,
                                "there are more than the limit of %d image functions in %.*s",
                                LIMIT_IMAGE_FUNCTIONS, SLICE_ARGS(evaluation->path));
    return true;
}

bool evaluation_needs_pixels_for_size(const struct evaluation *evaluation)
{
    return evaluation_has(evaluation, HAS_CROP_TRANSPARENCY) &&
           slice_find(evaluation->path, "CROP_TRANSPARENCY");
}

enum image_result evaluate_path(struct evaluation *evaluation, struct slice path,
                                enum file_lookup lookup, struct held_image *image)
{
    *image = (struct held_image){0};
    struct slice functions;
    struct slice name = image_path_file(path, &functions);
    if (!check_limits(evaluation, functions))
        return IMAGE_FAILED;
    enum image_result result = evaluate_file(evaluation, name, lookup, image);
    if (result != IMAGE_LOADED)
        return result;
    evaluation->depth++;
    bool done = run_functions(evaluation, functions, true, image) &&
                run_functions(evaluation, functions, false, image);
    evaluation->depth--;
    return done ? IMAGE_LOADED : IMAGE_FAILED;
}
