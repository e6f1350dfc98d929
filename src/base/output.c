#include "base/output.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { NAMES_TRIED = 1000 };

struct output {
    const char *path;
    const struct reporter *reporter;
    int descriptor;
    bool direct, failed;
    char target[PATH_MAX];         /* `path` with links followed, so that a link stays a link */
    char temporary[PATH_MAX + 64]; /* empty while the file has no name */
};

static bool fail(struct output *output, int error)
{
    if (!output->failed) {
        const char *name = strcmp(output->path, "-") == 0 ? "(standard output)" : output->path;
        report_error(output->reporter, IN_FILE(name), CODE_CANNOT_WRITE,
                     "cannot write this file: %s", strerror(error));
    }
    output->failed = true;
    return false;
}

/* Links the open file, or else creates one, under a free name beside the target. */
static bool take_temporary_name(struct output *output)
{
    struct slice folder = path_folder(output->target);
    char open_file[64];
    snprintf(open_file, sizeof open_file, "/proc/self/fd/%d", output->descriptor);
    for (int attempt = 0; attempt < NAMES_TRIED; attempt++) {
        snprintf(output->temporary, sizeof output->temporary, "%.*s/.terrac-%d-%d.tmp",
                 (int)folder.size, folder.data, (int)getpid(), attempt);
        if (output->descriptor >= 0) {
            if (linkat(AT_FDCWD, open_file, AT_FDCWD, output->temporary, AT_SYMLINK_FOLLOW) == 0)
                return true;
        } else {
            output->descriptor =
                open(output->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            if (output->descriptor >= 0)
                return true;
        }
        if (errno != EEXIST)
            break;
    }
    output->temporary[0] = '\0';
    return fail(output, errno);
}

static bool open_descriptor(struct output *output)
{
    struct stat existing;
    /* The name is a link to what the shell has opened, perhaps to append to. */
    bool standard = strcmp(output->path, "-") == 0 || strcmp(output->path, "/dev/stdout") == 0;
    bool is_open_already = slice_starts_with(slice_of(output->path), "/dev/fd/") ||
                           strcmp(output->path, "/dev/stderr") == 0;
    bool exists = !standard && stat(output->path, &existing) == 0;
    if (standard || is_open_already || (exists && !S_ISREG(existing.st_mode))) {
        output->direct = true;
        output->descriptor = standard
                                 ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                 : open(output->path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY);
        return output->descriptor >= 0 || fail(output, errno);
    }
    if (strlen(output->path) >= PATH_MAX)
        return fail(output, ENAMETOOLONG);
    if (!exists || !realpath(output->path, output->target))
        snprintf(output->target, sizeof output->target, "%s", output->path);

    char folder[PATH_MAX];
    struct slice parent = path_folder(output->target);
    snprintf(folder, sizeof folder, "%.*s", (int)parent.size, parent.data);
    if (access("/proc/self/fd", X_OK) == 0)
        output->descriptor = open(folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    if (output->descriptor < 0 && !take_temporary_name(output))
        return false;
    if (exists)
        (void)fchmod(output->descriptor, existing.st_mode & 0777);
    return true;
}

struct output *output_open(const char *path, const struct reporter *reporter)
{
    struct output *output = malloc(sizeof *output);
    if (!output) {
        report_no_memory(reporter);
        return NULL;
    }
    *output = (struct output){.path = path, .reporter = reporter, .descriptor = -1};
    if (open_descriptor(output))
        return output;
    free(output);
    return NULL;
}

bool output_write(struct output *output, const void *data, size_t bytes)
{
    const char *rest = data;
    while (bytes && !output->failed) {
        ssize_t written = write(output->descriptor, rest, bytes);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return fail(output, errno);
        rest += written;
        bytes -= (size_t)written;
    }
    return !output->failed;
}

bool output_drain(struct output *output, struct buffer *text)
{
    bool written =
        text->failed ? fail(output, ENOMEM) : output_write(output, text->data, text->size);
    text->size = 0;
    return written;
}

bool output_close(struct output *output, bool keep)
{
    if (!output)
        return false;
    keep = keep && !output->failed;
    if (keep && !output->direct && !output->temporary[0])
        keep = take_temporary_name(output);
    if (close(output->descriptor) != 0 && keep)
        keep = fail(output, errno);
    if (keep && !output->direct && rename(output->temporary, output->target) != 0)
        keep = fail(output, errno);
    if (!keep && output->temporary[0])
        unlink(output->temporary);
    free(output);
    return keep;
}

bool output_save(const char *path, struct buffer *text, const struct reporter *reporter)
{
    struct output *output = output_open(path, reporter);
    return output_close(output, output && output_drain(output, text));
}
