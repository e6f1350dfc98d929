#include "cli/pictures.h"

/* 0.25, 25% or 1/4. */
static bool parse_scale(const char *text, double *scale)
{
    struct slice number = slice_of(text);
    const char *slash = strchr(text, '/');
    double divisor = 1;
    if (slash) {
        number = slice_between(text, slash);
        if (!slice_to_real(slice_of(slash + 1), &divisor) || divisor <= 0)
            return false;
    } else if (slice_ends_with(number, "%")) {
        number.size--;
        divisor = 100;
    }
    if (!slice_to_real(number, scale))
        return false;
    *scale /= divisor;
    return *scale > 0 && *scale <= 1;
}

bool shrinking_from_options(const struct invocation *invocation, bool has_picture,
                            struct shrinking *shrinking)
{
    *shrinking = (struct shrinking){0};
    const char *scale = option_value(invocation, "scale");
    const char *fit = option_value(invocation, "fit");
    if (scale && fit)
        return usage_error(invocation, "give --scale or --fit, not both");
    if ((scale || fit) && !has_picture)
        return usage_error(invocation, "--%s shrinks a picture, so ask for one with -o OUT.png",
                           scale ? "scale" : "fit");
    if (scale && !parse_scale(scale, &shrinking->scale))
        return usage_error(
            invocation, "--scale takes a number above 0 and up to 1, such as 0.25 or 1/4, not '%s'",
            scale);
    int box[2] = {0};
    if (fit && !parse_integers(fit, strchr(fit, 'X') ? 'X' : 'x', 2, 1, INT32_MAX, box))
        return usage_error(invocation, "--fit takes a size in pixels, such as 800x600, not '%s'",
                           fit);
    shrinking->fit_width = box[0];
    shrinking->fit_height = box[1];
    return true;
}
