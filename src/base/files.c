#include "base/files.h"

#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <linux/openat2.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Without O_NONBLOCK, opening a pipe would wait for its writer. */
enum { READ_FLAGS = O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY };

const char *file_error_text(int error)
{
    switch (error) {
    case FILE_OUTSIDE:
        return "it leads outside the folders that were named";
    case FILE_NOT_REGULAR:
        return "it is a device or a pipe, not a file";
    case FILE_TOO_LARGE:
        return "it is larger than the limit of 256 MiB for a file";
    default:
        return strerror(error);
    }
}

bool path_is_inside(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || strcmp(folder, "/") == 0);
}

static bool confinement_holds(const struct confinement *within, const char *path)
{
    for (size_t i = 0; i < within->count; i++)
        if (path_is_inside(path, within->folders[i]))
            return true;
    return false;
}

static int open_anywhere(const char *path, int *descriptor)
{
    *descriptor = open(path, READ_FLAGS);
    return *descriptor < 0 ? errno : 0;
}

static int open_confined(const char *path, const struct confinement *within, int *descriptor)
{
    /* A path without links or dot-dots is where it seems to be, and one call can prove that. */
    if (!strstr(path, "/..") && confinement_holds(within, path)) {
        struct open_how how = {.flags = READ_FLAGS, .resolve = RESOLVE_NO_SYMLINKS};
        *descriptor = (int)syscall(SYS_openat2, AT_FDCWD, path, &how, sizeof how);
        if (*descriptor >= 0)
            return 0;
        if (errno == ENOENT || errno == ENOTDIR)
            return errno;
    }
    char resolved[PATH_MAX];
    if (!realpath(path, resolved))
        return errno;
    return confinement_holds(within, resolved) ? open_anywhere(resolved, descriptor) : FILE_OUTSIDE;
}

int file_open(const char *path, const struct confinement *within, int *descriptor,
              struct stat *status)
{
    *descriptor = -1;
    *status = (struct stat){0};
    int error = within ? open_confined(path, within, descriptor) : open_anywhere(path, descriptor);
    if (error)
        return error;
    if (fstat(*descriptor, status) != 0)
        error = errno;
    else if (!S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode))
        error = FILE_NOT_REGULAR;
    if (error) {
        close(*descriptor);
        *descriptor = -1;
    }
    return error;
}

int file_read_rest(int descriptor, size_t expected_bytes, struct buffer *out)
{
    size_t start = out->size;
    if (expected_bytes > LIMIT_FILE_BYTES)
        return FILE_TOO_LARGE;
    for (size_t wanted = expected_bytes + 1;; wanted = 1) {
        if (!buffer_reserve(out, wanted))
            return ENOMEM;
        ssize_t got = read(descriptor, out->data + out->size, out->capacity - out->size - 1);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            return errno;
        out->size += (size_t)got;
        if (out->size - start > LIMIT_FILE_BYTES)
            return FILE_TOO_LARGE;
        /* A short read of just the expected size saves the call that would find the end. */
        if (got == 0 || out->size - start == expected_bytes)
            return 0;
    }
}

bool file_read(const char *path, struct buffer *out, const struct reporter *reporter)
{
    bool standard = strcmp(path, "-") == 0;
    int descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    struct stat status = {0};
    int error = descriptor < 0 || fstat(descriptor, &status) != 0 ? errno : 0;
    if (!error)
        error = file_read_rest(descriptor, (size_t)status.st_size, out);
    if (!standard && descriptor >= 0)
        close(descriptor);
    if (error)
        return report_error(reporter, IN_FILE(path_for_messages(path)),
                            error == FILE_TOO_LARGE ? CODE_LIMIT : CODE_CANNOT_READ,
                            "cannot read this file: %s", file_error_text(error));
    return true;
}

const char *path_for_messages(const char *path)
{
    return strcmp(path, "-") == 0 ? "(standard input)" : path;
}

const char *path_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

struct slice path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slice_between(path, slash + (slash == path)) : SLICE(".");
}

bool path_has_ending(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t tail = strlen(ending);
    return length >= tail && strcasecmp(path + length - tail, ending) == 0;
}

const char *path_in_folder(struct arena *arena, const char *folder, const char *name,
                           const char *ending)
{
    return arena_printf(arena, "%s%s%s%s%s", folder,
                        slice_ends_with(slice_of(folder), "/") ? "" : "/", name, ending ? "." : "",
                        ending ? ending : "");
}

bool path_is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

char *path_resolve(struct arena *arena, const char *path)
{
    char resolved[PATH_MAX];
    if (!realpath(path, resolved))
        return NULL;
    char *copy = arena_string(arena, slice_of(resolved));
    if (!copy)
        errno = ENOMEM;
    return copy;
}

bool folder_create(const char *path, const struct reporter *reporter)
{
    char partial[PATH_MAX];
    size_t length = (size_t)snprintf(partial, sizeof partial, "%s/", path);
    int error = length >= sizeof partial ? ENAMETOOLONG : 0;
    for (size_t i = 1; !error && i < length; i++) {
        if (partial[i] != '/')
            continue;
        partial[i] = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            error = errno;
        partial[i] = '/';
    }
    struct stat status;
    if (!error && stat(partial, &status) != 0)
        error = errno;
    return !error || report_error(reporter, IN_FILE(path), CODE_CANNOT_WRITE,
                                  "cannot create this folder: %s", strerror(error));
}
