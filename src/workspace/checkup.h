/* A whole run of `check`: which rules are loaded, and which checks each of them gets. */
#ifndef TERRAC_WORKSPACE_CHECKUP_H
#define TERRAC_WORKSPACE_CHECKUP_H

#include "inspect/check/findings.h"
#include "workspace/workspace.h"

struct way;

/* Told of each way that loads. To keep its rules, it must hold them. */
struct way_keeper {
    void (*keep)(void *context, const struct way *way, struct loaded_rules *rules);
    void *context;
};

struct checkup_plan {
    const char *const *maps;
    size_t map_count;
    bool includes_base;         /* which is also checked where there is nothing else to check */
    bool failures_are_findings; /* as well as errors, for a program that reads only the findings */
    struct way_keeper keeper;   /* may be zeroed */
};

/* Adds to `findings`, and sorts them. False if something could not be checked. */
bool checkup_run(const struct sources *sources, struct checkup_plan plan, struct findings *findings,
                 const struct reporter *reporter);

#endif
