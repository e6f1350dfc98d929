#include "scenario/shown.h"

const char *shown_kind_name(enum shown_kind kind)
{
    static const char *const names[SHOWN_KIND_COUNT] = {"starts", "items", "labels", "time-areas",
                                                        "changes"};
    return names[kind];
}

shown_set shown_by_name(struct slice name)
{
    for (enum shown_kind kind = 0; kind < SHOWN_KIND_COUNT; kind++)
        if (slice_is(name, shown_kind_name(kind)))
            return 1U << kind;
    return slice_is(name, "all") ? SHOWN_ALL : 0;
}
