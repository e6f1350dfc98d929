#include "base/disk/files.h"

#include "base/disk/reads.h"
#include "base/disk/unsaved.h"
#include "base/limits.h"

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
