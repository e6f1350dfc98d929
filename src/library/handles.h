/* What stands behind the opaque types of terrac.h. */
#ifndef TERRAC_LIBRARY_HANDLES_H
#define TERRAC_LIBRARY_HANDLES_H

#include "render/scene.h"
#include "terrac.h"

struct terrac_rules {
    struct ruleset *set;
    struct art *art;
};

struct terrac_map {
    struct map *map;
};

struct terrac_scene {
    struct map *map;
    struct match *match;
    struct scene scene;
};

void log_diagnostic(void *log, const struct diagnostic *diagnostic);

/* A reporter that tells `log`, for the length of the enclosing block. */
#define REPORTER_FOR(log) (&(const struct reporter){log_diagnostic, (void *)(log)})

/* Zeroed memory. Reports a failure. */
void *handle_new(size_t bytes, const struct reporter *reporter);
/* To the programs "-" is standard input or output, which the library must not touch. */
const char *as_file_name(const char *path);
bool require_on_map(const struct map *map, struct hex hex, const struct reporter *reporter);

#endif
