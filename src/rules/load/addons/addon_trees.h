/* Reads the _main.cfg of each add-on that a load needs. */
#ifndef TERRAC_RULES_LOAD_ADDONS_ADDON_TREES_H
#define TERRAC_RULES_LOAD_ADDONS_ADDON_TREES_H

#include "rules/load/trees.h"

struct addon_tree {
    const struct addon *addon;
    const struct wml_tag *tree; /* NULL for a library, which has no _main.cfg */
    bool is_dependency, is_read;
};

/* Set the first five fields, and zero the rest. */
struct addon_trees {
    struct layout *layout;
    struct inputs *inputs;
    struct wml *wml;
    const struct wml_reading *how;
    bool is_for_editor;
    ARRAY(struct addon_tree) all; /* beside the layout's add-ons */
};

/* Reads those that are named, included or declared as dependencies, and have not been read yet. */
bool addon_trees_read(struct addon_trees *addons);
/* Puts their trees after the base's, in the order of their names. */
bool addon_trees_insert(struct addon_trees *addons, struct trees *trees);
void addon_trees_release(struct addon_trees *addons);

#endif
