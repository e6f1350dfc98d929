/* A scene as a map of Tiled's. */
#ifndef TERRAC_TILED_WRITE_WRITE_H
#define TERRAC_TILED_WRITE_WRITE_H

#include "render/scene.h"

struct tiled_style {
    bool is_flat;    /* one opaque tile a hex, in place of layers of pieces */
    bool has_sheets; /* in place of a file for each tile */
};

/* `path` is NAME.tmx or NAME.tmj, and its images go to the folder NAME-tiles. After a failure both
 * are as they were. */
bool tiled_write(const struct scene *scene, const char *path, struct tiled_style style,
                 unsigned threads, const struct reporter *reporter);

#endif
