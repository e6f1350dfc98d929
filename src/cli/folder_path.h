/* Paths in a folder that the user named. */
#ifndef TERRAC_CLI_FOLDER_PATH_H
#define TERRAC_CLI_FOLDER_PATH_H

#include "base/arena.h"

/* `folder` may end in a slash. `ending` has no dot, and may be NULL. NULL when memory runs out. */
static inline const char *path_in_folder(struct arena *arena, const char *folder, const char *name,
                                         const char *ending)
{
    return arena_printf(arena, "%s%s%s%s%s", folder,
                        slice_ends_with(slice_of(folder), "/") ? "" : "/", name, ending ? "." : "",
                        ending ? ending : "");
}

#endif
