/* What stands behind the opaque types of terrac.h. */
#ifndef TERRAC_LIBRARY_HANDLES_H
#define TERRAC_LIBRARY_HANDLES_H

#include "render/export/atlas_scene.h"
#include "terrac.h"
#include "workspace/workspace.h"

struct terrac_rules {
    struct loaded_rules *loaded;
    unsigned threads; /* 0 if the host did not choose */
};

struct terrac_map {
    struct map *map;
};

struct terrac_scene {
    struct edition *edition; /* animated, so that it is prepared for every frame */
    struct terrac_map map;   /* the edition's */
    unsigned threads;        /* its rules' */
};

struct terrac_atlas {
    struct atlas *atlas;
    struct loaded_rules *rules;
};

/* At a moment of terrac.h's. */
struct scene scene_at(const struct terrac_scene *scene, int64_t at_ms);

void log_diagnostic(void *log, const struct diagnostic *diagnostic);

/* A reporter that tells `log`, for the length of the enclosing block. */
#define REPORTER_FOR(log) (&(const struct reporter){log_diagnostic, (void *)(log)})

/* Zeroed memory. Reports a failure. */
void *handle_new(size_t bytes, const struct reporter *reporter);
/* Inside terrac "-" means standard input or output. The library must leave those alone, so it takes
 * "-" for a file of that name. */
const char *as_file_name(const char *path, char room[OS_PATH_BYTES]);
bool parse_code(const char *code, struct terrain *terrain, const struct reporter *reporter);
bool require_stride(size_t stride_px, int width_px, const struct reporter *reporter);
bool require_same_rules(const struct terrac_atlas *atlas, const struct terrac_scene *scene,
                        const struct reporter *reporter);
/* Takes over the buffer's memory, and reports if that ran out. */
char *text_for_host(struct buffer *text, const struct reporter *reporter);

#endif
