/* The state of one load, shared by its parts. */
#ifndef TERRAC_RULES_LOAD_LOADING_H
#define TERRAC_RULES_LOAD_LOADING_H

#include "rules/compile/compiler.h"
#include "rules/load/trees.h"
#include "rules/tables/cache.h"
#include "rules/tables/read.h"

struct loading {
    struct layout *layout;
    const struct reporter *reporter;
    struct inputs inputs;
    struct trees trees;
    struct builder builder;
    struct compiler compiler;
    ARRAY(const char *) binary_folders; /* where the [binary_path] tags lead, in search order */
    ARRAY(const char *) image_roots;
    ARRAY(const char *) terrain_roots; /* those of them that have a terrain/ folder */
    struct cache_layer base_layer;     /* where the base's rules are cached, if they are */
    struct tables_rest tables;
    ARRAY(struct diagnostic) warnings;
    size_t map_paths_tried, event_map_bytes; /* for the limits on the maps that events name */
};

/* All but the layout and the builder. */
void loading_release(struct loading *loading);

/* Fills `binary_folders` and both lists of roots, and gives the compiler its finder. */
bool image_roots_find(struct loading *loading);
/* Says which folders of images cannot be used, and why. Call it once the rules are compiled. */
bool image_faults_warn(struct loading *loading, const struct reporter *reporter);
/* Adds the image roots, the open folders and what the load has looked at. */
bool paths_record(struct loading *loading);
bool inputs_record(struct builder *builder, const struct inputs *inputs);

/* Adds the built-in rule and those of the game or the bundle, to a builder that is still empty. */
bool base_rules_add(struct loading *loading);
/* Caches what the builder holds, which was all read from `tables`, as the base. */
bool base_rules_set_apart(struct loading *loading, const struct input *tables);

/* The scenario that the sources name, and the file that a key such as map_file= names. Both are
 * NULL after a report. */
const struct wml_tag *scenario_find(const struct loading *loading, const struct reporter *reporter);
const struct input *map_file_read(struct loading *loading, const struct wml_key *key,
                                  const struct origin *at, const struct reporter *reporter);
/* Adds the map, the times and the rules of the scenario that the sources name, if they name one. */
bool scenario_add(struct loading *loading, const struct reporter *reporter);
bool script_add(struct loading *loading, const struct wml_tag *scenario);

/* Adds all of the tables but their times and their image roots. */
bool tables_add(struct loading *loading);
bool tables_add_times(struct loading *loading);
/* One of `tables.roots`, as an absolute path. NULL when memory runs out. */
const char *tables_root(struct loading *loading, size_t index);
/* Says if a root cannot be used. It needs the compiler's finder. */
bool tables_warn_of_roots(struct loading *loading, const struct reporter *reporter);

#endif
