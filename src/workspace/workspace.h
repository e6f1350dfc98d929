/* From what a user names to editions. A map is named by a path, whose ending tells its kind. "-" is
 * a .map on standard input, and NULL is the scenario whose id the sources give. */
#ifndef TERRAC_WORKSPACE_WORKSPACE_H
#define TERRAC_WORKSPACE_WORKSPACE_H

#include "base/disk/files.h"
#include "workspace/edition.h"

/* Set the fields before `rules`, which are borrowed, and zero the rest. Threads may share a
 * workspace once workspace_rules has been called. */
struct workspace {
    struct sources sources;
    const char *time;   /* as for time_find; rules that do not know it fail to load */
    bool is_lenient;    /* as in struct look */
    shown_set shown;    /* what its editions show of their scenarios */
    bool draws_one_map; /* and asks nothing else of the rules, so not all need be compiled */
    struct loaded_rules *rules;
    bool has_tried_loading;
};

void workspace_close(struct workspace *workspace);

/* The rules that all maps but scenarios share. The first call loads them, or reports why not. */
struct loaded_rules *workspace_rules(struct workspace *workspace, const struct reporter *reporter);

/* Reads and matches a map of any kind. The workspace sets the time of day and the leniency in
 * `look`. */
struct edition *workspace_open(struct workspace *workspace, const char *path, struct look look,
                               const struct reporter *reporter);

/* Looks at a map before it is matched, so that a refusal comes before the work. */
struct map_gate {
    bool (*admits)(void *context, const struct map *map, const struct reporter *reporter);
    void *context;
};

/* workspace_open, for a map that the gate admits. */
struct edition *workspace_open_through(struct workspace *workspace, const char *path,
                                       struct map_gate gate, struct look look,
                                       const struct reporter *reporter);

/* The two halves of workspace_open. `own_rules` are a scenario's, and NULL for any other map; drop
 * them after a failure too. Matching takes over `map`, which may be NULL. */
struct map *workspace_read(const struct workspace *workspace, const char *path,
                           struct loaded_rules **own_rules, const struct reporter *reporter);
struct edition *workspace_match(struct workspace *workspace, struct map *map,
                                struct loaded_rules *own_rules, struct look look,
                                const struct reporter *reporter);

/* Whether an export of the map at `path` may take its place, and lose nothing. */
bool workspace_may_replace(const struct workspace *workspace, const char *path,
                           const struct reporter *reporter);

/* A scenario is WML, so it is loaded together with the rules, and may add to them. */
static inline bool path_is_scenario(const char *path)
{
    return !path || path_has_ending(path, ".cfg");
}

/* The map of the scenario that `set` was loaded with, with its changes if those are shown. */
struct map *map_of_scenario(const struct ruleset *set, shown_set shown,
                            const struct reporter *reporter);
/* Reads any map but a scenario's. Of `sources`, which may be NULL, only the allowed folders count.
 */
struct map *map_open(const char *path, const struct sources *sources,
                     const struct reporter *reporter);

#endif
