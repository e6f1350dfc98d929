/* Reading files, and the folders that users' files are confined to. */
#ifndef TERRAC_BASE_DISK_FILES_H
#define TERRAC_BASE_DISK_FILES_H

#include "base/disk/path.h"
#include "base/report.h"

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

#endif
