/* From the common options and a MAP operand to rules, a match and a scene. */
#ifndef TERRAC_CLI_SOURCES_H
#define TERRAC_CLI_SOURCES_H

#include "cli/command.h"
#include "render/scene.h"
#include "rules/sources.h"

/* All of these give an exit status, and have printed the cause if it is not EXIT_DONE. */

/* Release `sources` after a failure too. */
int sources_from_options(const struct invocation *invocation, struct sources *sources);

/* The rules that the options name, their art, and the time of day. Close it after a failure too. */
struct loaded_rules {
    struct ruleset *set;
    struct art *art;
    struct time_of_day time;
};

/* `scenario_file` may be NULL. */
int rules_open(struct loaded_rules *rules, const struct invocation *invocation,
               const char *scenario_file);
void rules_close(struct loaded_rules *rules);

/* A map, matched and ready to draw. Close it after a failure too. */
struct staged_map {
    struct loaded_rules own_rules; /* a scenario brings its own */
    const struct loaded_rules *rules;
    struct map *map;
    struct match *match;
    struct scene scene;
};

/* `path` is a MAP of any kind, or NULL for --scenario. `shared`, which may be NULL, is opened when
 * first needed and serves further maps; it starts zeroed. */
int stage_open(struct staged_map *stage, const struct invocation *invocation, const char *path,
               struct loaded_rules *shared);
/* The same for a map that is in memory, which the stage takes over. */
int stage_adopt(struct staged_map *stage, const struct invocation *invocation, struct map *map,
                struct loaded_rules *shared);
void stage_close(struct staged_map *stage);

/* Reads a MAP without matching it. Rules are loaded only for a scenario. */
int map_from_operand(const struct invocation *invocation, const char *path, struct map **map);

/* How to encode `path`: by its ending, and by --compression where the command has that. */
int encoding_from_options(const struct invocation *invocation, const char *path,
                          struct encoding *encoding);

#endif
