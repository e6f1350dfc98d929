#include "base/files.h"

#include "base/limits.h"
#include "base/reads.h"
#include "base/unsaved.h"
#include "os/system.h"

#include <stdio.h>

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
           (path[length] == '/' || path[length] == '\0' || slice_ends_with(slice_of(folder), "/"));
}

bool confinement_holds(const struct confinement *within, const char *path)
{
    for (size_t i = 0; i < within->count; i++)
        if (path_is_inside(path, within->folders[i]))
            return true;
    return false;
}

static int open_confined(const char *path, const struct confinement *within, int *descriptor,
                         bool *is_through_link)
{
    /* A path without links or dot-dots is where it seems to be, and one call can prove that. */
    if (!strstr(path, "/..") && confinement_holds(within, path)) {
        int error = os_open(path, OS_WITHOUT_LINKS, descriptor);
        if (!error || error == ENOENT || error == ENOTDIR)
            return error;
    }
    char resolved[OS_PATH_BYTES];
    int error = os_resolve(path, resolved);
    if (error)
        return error;
    *is_through_link = strcmp(path, resolved) != 0;
    return confinement_holds(within, resolved) ? os_open(resolved, OS_AT_ONCE, descriptor)
                                               : FILE_OUTSIDE;
}

static int open_unnoted(const char *path, const struct confinement *within, int *descriptor,
                        struct os_status *status)
{
    bool is_through_link = false;
    int error = within ? open_confined(path, within, descriptor, &is_through_link)
                       : os_open(path, OS_AT_ONCE, descriptor);
    *status = error ? (struct os_status){0} : os_open_status(*descriptor);
    status->is_through_link = is_through_link;
    if (error || status->kind == OS_FILE || status->kind == OS_FOLDER)
        return error;
    os_close(*descriptor);
    return status->error ? status->error : FILE_NOT_REGULAR;
}

int file_open(const char *path, const struct confinement *within, int *descriptor,
              struct os_status *status)
{
    int error = open_unnoted(path, within, descriptor, status);
    if (!error)
        reads_note(status);
    return error;
}

int file_open_named(const char *path, int *descriptor, struct os_status *status)
{
    *descriptor = OS_STANDARD_INPUT;
    int error = strcmp(path, "-") == 0 ? 0 : os_open(path, OS_WAITING, descriptor);
    *status = error ? (struct os_status){0} : os_open_status(*descriptor);
    reads_note(status);
    return error;
}

int file_probe(const char *path, const struct confinement *within, struct os_status *status)
{
    int descriptor;
    int error = open_unnoted(path, within, &descriptor, status);
    if (!error)
        os_close(descriptor);
    return error;
}

static int read_and_close(int descriptor, uint64_t bytes, size_t most_bytes, struct buffer *out)
{
    int error = bytes > most_bytes ? FILE_TOO_LARGE : file_read_rest(descriptor, bytes, out);
    os_close(descriptor);
    return error;
}

int file_load(const char *path, const struct confinement *within, size_t most_bytes,
              struct buffer *out)
{
    if (unsaved_read(path, out))
        return out->failed ? ENOMEM : 0;
    int descriptor;
    struct os_status status;
    int error = file_open(path, within, &descriptor, &status);
    return error ? error : read_and_close(descriptor, status.bytes, most_bytes, out);
}

int file_peek(const char *path, size_t most_bytes, struct buffer *out)
{
    int descriptor;
    struct os_status status;
    int error = open_unnoted(path, NULL, &descriptor, &status);
    return error ? error : read_and_close(descriptor, status.bytes, most_bytes, out);
}

int file_read_rest(int descriptor, size_t expected_bytes, struct buffer *out)
{
    size_t start = out->size;
    if (expected_bytes > LIMIT_FILE_BYTES)
        return FILE_TOO_LARGE;
    for (size_t wanted = expected_bytes + 1;; wanted = 1) {
        if (!buffer_reserve(out, wanted))
            return ENOMEM;
        size_t got;
        int error = os_read(descriptor, out->data + out->size, out->capacity - out->size - 1, &got);
        if (error)
            return error;
        out->size += got;
        if (out->size - start > LIMIT_FILE_BYTES)
            return FILE_TOO_LARGE;
        /* A short read of just the expected size saves the call that would find the end. */
        if (got == 0 || out->size - start == expected_bytes)
            return 0;
    }
}

bool file_report(const char *path, int error, const struct reporter *reporter)
{
    return report_error(reporter, IN_FILE(path_for_messages(path)),
                        error == FILE_TOO_LARGE ? CODE_LIMIT : CODE_CANNOT_READ,
                        "cannot read this file: %s", file_error_text(error));
}

bool file_read(const char *path, struct buffer *out, const struct reporter *reporter)
{
    if (unsaved_read(path, out))
        return !out->failed || report_no_memory(reporter);
    int descriptor;
    struct os_status status;
    int error = file_open_named(path, &descriptor, &status);
    if (error)
        return file_report(path, error, reporter);
    error = file_read_rest(descriptor, status.bytes, out);
    if (strcmp(path, "-") != 0)
        os_close(descriptor);
    return !error || file_report(path, error, reporter);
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
    const char *root_end = path + os_root_bytes(path);
    return slash ? slice_between(path, slash < root_end ? root_end : slash) : SLICE(".");
}

bool path_has_ending(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t tail = strlen(ending);
    return length >= tail && slice_is_in_any_case(slice_of(path + length - tail), ending);
}

const char *path_in_folder(struct arena *arena, const char *folder, const char *name,
                           const char *ending)
{
    return arena_printf(arena, "%s%s%s%s%s", folder,
                        slice_ends_with(slice_of(folder), "/") ? "" : "/", name, ending ? "." : "",
                        ending ? ending : "");
}

bool path_is_same(const char *a, const char *b, enum os_kind kind)
{
    struct os_status first = os_status(a);
    struct os_status second = os_status(b);
    return first.kind == kind && second.kind == kind && first.device == second.device &&
           first.number == second.number;
}

struct os_status path_exact_status(const char *path)
{
    int file = -1;
    int error = OS_IGNORES_CASE ? os_open(path, OS_WITHOUT_LINKS, &file) : 0;
    if (file >= 0)
        os_close(file);
    return error == ENOENT ? (struct os_status){.error = error} : os_status(path);
}

bool path_beside_terrac(const char *name, char path[OS_PATH_BYTES])
{
    char own[OS_PATH_BYTES];
    return os_resolve(os_own_file(), own) == 0 &&
           snprintf(path, OS_PATH_BYTES, "%.*s/%s", SLICE_ARGS(path_folder(own)), name) <
               OS_PATH_BYTES &&
           !os_status(path).error;
}

char *path_resolve(struct arena *arena, const char *path)
{
    char resolved[OS_PATH_BYTES];
    int error = os_resolve(path, resolved);
    if (error == ENOENT && unsaved_read(path, NULL))
        return path_resolve_new(arena, path);
    char *copy = error ? NULL : arena_string(arena, slice_of(resolved));
    errno = error ? error : ENOMEM;
    return copy;
}

char *path_resolve_new(struct arena *arena, const char *path)
{
    const char *folder = arena_string(arena, path_folder(path));
    const char *real = folder ? path_resolve(arena, folder) : NULL;
    return real ? (char *)path_in_folder(arena, real, path_base_name(path), NULL) : NULL;
}
