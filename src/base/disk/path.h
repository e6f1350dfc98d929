/* Taking paths apart, joining them, and finding what they lead to. */
#ifndef TERRAC_BASE_DISK_PATH_H
#define TERRAC_BASE_DISK_PATH_H

#include "base/arena.h"
#include "os/paths.h"

/* "(standard input)" for "-". */
const char *path_for_messages(const char *path);
/* What follows the last slash. */
const char *path_base_name(const char *path);
/* What precedes the last slash, or the root; "." if there is none. */
struct slice path_folder(const char *path);
/* The same as a string, which is empty if it is too long. `folder` may be `path`. */
void path_copy_folder(const char *path, char folder[OS_PATH_BYTES]);
/* Ignores case; `ending` includes the dot. */
bool path_has_ending(const char *path, const char *ending);
bool path_is_inside(const char *path, const char *folder);
/* `folder` may end in a slash. `ending` has no dot, and may be NULL. NULL when memory runs out. */
const char *path_in_folder(struct arena *arena, const char *folder, const char *name,
                           const char *ending);
/* Whether both lead to one thing of this kind. */
bool path_is_same(const char *a, const char *b, enum os_kind kind);
/* os_status as Linux would answer it, where capitals count. `path` starts with a real folder. */
struct os_status path_exact_status(const char *path);
/* A path under the folder of the program or library, where a zip has what packages would bring. */
bool path_beside_terrac(const char *name, char path[OS_PATH_BYTES]);
/* Absolute and without links. NULL, with errno set, if it does not exist. */
char *path_resolve(struct arena *arena, const char *path);
/* The same for a file that does not exist yet, in a folder that does. */
char *path_resolve_new(struct arena *arena, const char *path);

#endif
