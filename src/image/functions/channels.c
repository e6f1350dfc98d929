/* CHAN and ADJUST_ALPHA, which set channels by formulas. */
#include "image/formula/formula.h"
#include "image/functions/functions.h"

/* Reading a formula costs about as much, for each byte, as this many heavy pixels. */
enum { PIXELS_PER_BYTE = 16 };

/* The formulas of neighbouring channels. */
struct channel_formulas {
    enum channel first;
    size_t count;
    struct formula items[CHANNEL_COUNT];
};

static bool apply_formulas(const struct call *call, const struct channel_formulas *formulas)
{
    uint64_t steps = 0;
    for (size_t i = 0; i < formulas->count; i++)
        steps += formulas->items[i].running_steps * bitmap_area(&call->image->bitmap);
    const struct bitmap *image =
        evaluation_spend(call->evaluation, steps, COST_SIMPLE) ? call_edit(call, COST_HEAVY) : NULL;
    for (int y = 0; image && y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int32_t inputs[FORMULA_INPUT_COUNT] = {[FORMULA_X] = x,
                                                   [FORMULA_Y] = y,
                                                   [FORMULA_WIDTH] = image->width,
                                                   [FORMULA_HEIGHT] = image->height};
            uint8_t *channels = (uint8_t *)(bitmap_row(image, y) + x);
            for (size_t channel = 0; channel < CHANNEL_COUNT; channel++)
                inputs[channel] = channels[channel];
            for (size_t i = 0; i < formulas->count; i++)
                channels[formulas->first + i] = (uint8_t)formula_run(&formulas->items[i], inputs);
        }
    }
    return image != NULL;
}

static bool explain_fault(const struct call *call, enum formula_result result, const char *fault)
{
    if (result == FORMULA_UNSUPPORTED)
        return call_skip(call, fault);
    if (result == FORMULA_NO_MEMORY)
        return report_no_memory(call->evaluation->reporter);
    return call_fail(call, result == FORMULA_TOO_LARGE ? CODE_LIMIT : CODE_BAD_IMAGE, fault);
}

static bool set_channels(const struct call *call, enum channel first, const char *usage)
{
    struct evaluation *evaluation = call->evaluation;
    struct arguments arguments = arguments_split(call->written.arguments, NESTED_PATHS);
    if (!arguments.count || first + arguments.count > CHANNEL_COUNT)
        return call_skip(call, usage);
    if (!evaluation_spend(evaluation, call->written.arguments.size * PIXELS_PER_BYTE, COST_HEAVY))
        return false;
    struct channel_formulas formulas = {.first = first};
    enum formula_result result = FORMULA_PARSED;
    uint64_t steps = 0;
    for (; result == FORMULA_PARSED && formulas.count < arguments.count; formulas.count++) {
        struct formula *formula = &formulas.items[formulas.count];
        result = formula_parse(formula, arguments.items[formulas.count],
                               evaluation->store->sources.release);
        steps += formula->parsing_steps;
    }
    bool done = evaluation_spend(evaluation, steps, COST_SIMPLE) &&
                (result == FORMULA_PARSED
                     ? apply_formulas(call, &formulas)
                     : explain_fault(call, result, formulas.items[formulas.count - 1].fault));
    for (size_t i = 0; i < formulas.count; i++)
        formula_release(&formulas.items[i]);
    return done;
}

bool function_channels(const struct call *call)
{
    return set_channels(call, CHANNEL_RED, "it needs one to four formulas");
}

bool function_adjust_alpha(const struct call *call)
{
    return set_channels(call, CHANNEL_ALPHA, "it needs one formula");
}
