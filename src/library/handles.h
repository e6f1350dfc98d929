/* What stands behind the opaque types of terrac.h. */
#ifndef TERRAC_LIBRARY_HANDLES_H
#define TERRAC_LIBRARY_HANDLES_H

#include "terrac.h"
#include "workspace/workspace.h"

struct terrac_rules {
    struct loaded_rules *loaded;
};

struct terrac_map {
    struct map *map;
};

struct terrac_scene {
    struct edition *edition;
};

void log_diagnostic(void *log, const struct diagnostic *diagnostic);

/* A reporter that tells `log`, for the length of the enclosing block. */
#define REPORTER_FOR(log) (&(const struct reporter){log_diagnostic, (void *)(log)})

/* Zeroed memory. Reports a failure. */
void *handle_new(size_t bytes, const struct reporter *reporter);
/* Inside terrac "-" means standard input or output. The library must leave those alone, so it takes
 * "-" for a file of that name. */
const char *as_file_name(const char *path, char room[OS_PATH_BYTES]);
bool parse_code(const char *code, struct terrain *terrain, const struct reporter *reporter);

#endif
