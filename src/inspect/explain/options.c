#include "inspect/explain/options.h"

bool question_read(struct question *question, const given_options *given,
                   const struct reporter *reporter)
{
    int dir = -1;
    if (!options_choice(given, "edge", &dir, reporter))
        return false;
    *question =
        (struct question){options_value(given, "rule"), options_value(given, "image"),
                          dir < 0 ? 0 : 1U << dir, .is_unfolded = options_have(given, "all")};
    return true;
}
