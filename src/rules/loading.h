/* The state of one load, shared by load.c, scenario.c and the reader of tables. */
#ifndef TERRAC_RULES_LOADING_H
#define TERRAC_RULES_LOADING_H

#include "rules/compiler.h"
#include "rules/trees.h"

struct loading {
    struct layout *layout;
    const struct reporter *reporter;
    struct inputs inputs;
    struct trees trees;
    struct builder builder;
    struct compiler compiler;
    ARRAY(const char *) binary_folders; /* where the [binary_path] tags lead, in search order */
    ARRAY(const char *) image_roots;
};

/* Adds the map, the times and the rules of the scenario that the sources name, if they name one. */
bool scenario_add(struct loading *loading);

#endif
