/* Loaded rules, and a map that is matched against them. Threads may share them: each holds a
 * reference, and the last to drop it frees the value. Only editing.h changes an edition. */
#ifndef TERRAC_WORKSPACE_EDITION_H
#define TERRAC_WORKSPACE_EDITION_H

#include "render/scene.h"
#include "rules/load/load.h"
#include "scenario/scenario.h"

#include <stdatomic.h>

/* A rule set, with what has been decoded of its images so far. */
struct loaded_rules {
    atomic_uint holders;
    struct ruleset *set;
    struct art *art;
    atomic_bool has_told_of_dropped;
};

/* `on_failure` is as for ruleset_load. */
struct loaded_rules *rules_load(const struct sources *sources,
                                const struct input_listener *on_failure,
                                const struct reporter *reporter);
/* Gives `rules`, which may be NULL. */
struct loaded_rules *rules_hold(struct loaded_rules *rules);
void rules_drop(struct loaded_rules *rules);
/* As dropped_rules_warn, but only the first time. */
bool rules_tell_of_dropped(struct loaded_rules *rules, const struct reporter *reporter);

/* One state of the rules, the images and the map, ready to draw. */
struct edition {
    atomic_uint holders;
    struct loaded_rules *rules;
    struct map *map;
    struct match *match;
    struct scene scene;
    struct editor *editor;     /* NULL until it is needed */
    bool *unknown_codes;       /* the scene's */
    struct scenario *scenario; /* NULL until something of it is shown */
    struct props *props;       /* the scene's */
};

/* Holds `rules` and takes over `map`, also when it fails. If either is NULL, so is the result.
 * A terrain code that the rules do not know is an error, unless `look` is lenient. */
struct edition *edition_new(struct loaded_rules *rules, struct map *map, struct look look,
                            const struct reporter *reporter);
/* Once, before the edition is shared: makes the scene show these things of the scenario. A copy of
 * the scene may then show fewer. The changes of terrain are not among them: they come with the map.
 */
bool edition_show(struct edition *edition, shown_set shown, const struct reporter *reporter);
struct edition *edition_hold(struct edition *edition);
void edition_drop(struct edition *edition);

#endif
