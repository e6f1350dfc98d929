/* A folder with one pyramid and its page. */
#ifndef TERRAC_RENDER_EXPORT_PYRAMID_FOLDER_H
#define TERRAC_RENDER_EXPORT_PYRAMID_FOLDER_H

#include "render/export/pyramid_page.h"

/* It must stay where it is. */
struct pyramid_folder {
    struct file_set *files;
    const struct reporter *reporter;
    bool has_earlier;
    struct pyramid_shape earlier;
};

/* Refuses if a file of the user's is in the way. It needs no scene, so it can come before the
 * matching. Close `folder->files` with file_set_close, after a failure too. */
bool pyramid_folder_open(struct pyramid_folder *folder, const char *path, const struct map *map,
                         const struct pyramid_plan *plan, const struct leaflet *leaflet,
                         const struct reporter *reporter);

#endif
