/* Reading files, and the folders that users' files are confined to. */
#ifndef TERRAC_BASE_FILES_H
#define TERRAC_BASE_FILES_H

#include "base/arena.h"
#include "base/report.h"
#include "os/paths.h"

/* The folders that a path from a user's file may reach. Each is absolute and has no links. */
struct confinement {
    const char *const *folders;
    size_t count;
};

bool confinement_holds(const struct confinement *within, const char *path);

/* Beside errno's values. */
enum { FILE_OUTSIDE = -1, FILE_NOT_REGULAR = -2, FILE_TOO_LARGE = -3 };

const char *file_error_text(int error);

/* Opens a regular file or a folder that lies inside `within` (NULL for anywhere) once links are
 * followed. Returns 0, or the error. It is quickest where `path` is absolute and has no links. */
int file_open(const char *path, const struct confinement *within, int *descriptor,
              struct os_status *status);
/* Opens a file that the user named, which may be a pipe. Do not close "-", standard input. */
int file_open_named(const char *path, int *descriptor, struct os_status *status);

/* The error that file_open would give. */
int file_probe(const char *path, const struct confinement *within, struct os_status *status);
/* Appends a file, as file_open finds it, unless it is larger than `most_bytes`. */
int file_load(const char *path, const struct confinement *within, size_t most_bytes,
              struct buffer *out);
/* The same for an earlier output: unlike every file opened above, an output may still replace it.
 */
int file_peek(const char *path, size_t most_bytes, struct buffer *out);
/* Appends what is left of an open file or pipe. */
int file_read_rest(int descriptor, size_t expected_bytes, struct buffer *out);
/* Reports an error of these functions, and gives false. */
bool file_report(const char *path, int error, const struct reporter *reporter);

/* Appends a file that the user named, which may be a pipe, or "-" for standard input. */
bool file_read(const char *path, struct buffer *out, const struct reporter *reporter);

/* "(standard input)" for "-". */
const char *path_for_messages(const char *path);
/* What follows the last slash. */
const char *path_base_name(const char *path);
/* What precedes the last slash, or the root; "." if there is none. */
struct slice path_folder(const char *path);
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
