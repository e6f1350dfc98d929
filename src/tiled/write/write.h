/* A scene as a map of Tiled's. */
#ifndef TERRAC_TILED_WRITE_WRITE_H
#define TERRAC_TILED_WRITE_WRITE_H

#include "render/scene.h"

enum tmx_style { TMX_LAYERED, TMX_FLAT };

/* `path` is NAME.tmx, and its images go to the folder NAME-tiles. After a failure both are as they
 * were. */
bool tmx_write(const struct scene *scene, const char *path, enum tmx_style style, unsigned threads,
               const struct reporter *reporter);

#endif
