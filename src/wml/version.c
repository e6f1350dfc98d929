#include "wml/version.h"

#include "base/numbers.h"

/* Takes the next number off the front; 0 once only the suffix is left. */
static int64_t take_number(struct slice *version)
{
    int64_t number = 0;
    for (; version->size && is_digit(version->data[0]); *version = slice_from(*version, 1))
        if (number < INT32_MAX)
            number = number * 10 + (version->data[0] - '0');
    return number;
}

static bool has_number(struct slice *version)
{
    while (slice_starts_with(*version, "."))
        *version = slice_from(*version, 1);
    return version->size && is_digit(version->data[0]);
}

static struct slice without_separator(struct slice suffix)
{
    if (!suffix.size)
        return suffix;
    char lower = (char)(suffix.data[0] | 0x20);
    return lower >= 'a' && lower <= 'z' ? suffix : slice_from(suffix, 1);
}

int version_compare(struct slice a, struct slice b)
{
    a = slice_trim(a);
    b = slice_trim(b);
    for (;;) {
        bool a_goes_on = has_number(&a);
        bool b_goes_on = has_number(&b);
        if (!a_goes_on && !b_goes_on)
            return slice_compare(without_separator(a), without_separator(b));
        int order = order_of(take_number(&a), take_number(&b));
        if (order)
            return order;
    }
}
