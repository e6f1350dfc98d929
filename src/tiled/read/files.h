/* The files of one map: itself, and the tilesets and templates that it names. Each may be XML or
 * JSON, by its ending. */
#ifndef TERRAC_TILED_READ_FILES_H
#define TERRAC_TILED_READ_FILES_H

#include "base/array.h"
#include "tiled/read/element.h"
#include "tiled/read/read.h"

/* Set the first three fields, and zero the rest. */
struct tiled_files {
    const char *map_path;
    struct allowed_folders allowed;
    const struct reporter *reporter;
    struct json_value *map_json; /* kept, since the map is walked more than once */
    ARRAY(const char *) folders; /* in which named files may lie; found when first needed */
    size_t json_values;
    uint64_t named_bytes;
    struct arena arena;
};

/* A file that another one names. Its texts last as long as `files`. */
struct tiled_source {
    const char *kind;   /* "tileset" or "template" */
    const char *source; /* as it was spelled */
    const char *path, *real_path;
    uint64_t bytes;
    const char *refusal; /* why it cannot be read, and what to do; or NULL */
};

bool tiled_files_walk_map(struct tiled_files *files, const struct tiled_handlers *handlers);

/* Finds the file that an attribute of `element` names. One that cannot be read is no failure yet,
 * but gets a refusal. */
bool tiled_files_find(struct tiled_files *files, const struct tiled_element *element,
                      const char *attribute, struct tiled_source *file);
/* `file` has no refusal, and `element` named it. */
bool tiled_files_walk(struct tiled_files *files, const struct tiled_source *file,
                      const struct tiled_element *element, const struct tiled_handlers *handlers);

void tiled_files_release(struct tiled_files *files);

#endif
