/* A draft is an O_TMPFILE, which has no name, so that even a killed process leaves nothing behind.
 * Where the file system has none, it is a hidden file. Either is renamed over the target. */
#include "os/files.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAMES_TRIED = 1000 };

static const char *folder_of(const struct os_draft *draft, char copy[OS_PATH_BYTES])
{
    return dirname(memcpy(copy, draft->target, OS_PATH_BYTES));
}

/* Links the open file, or else creates one, under a free name beside the target. */
static int take_temporary_name(struct os_draft *draft)
{
    char copy[OS_PATH_BYTES];
    char open_file[64];
    snprintf(open_file, sizeof open_file, "/proc/self/fd/%d", draft->file);
    errno = EEXIST;
    for (int attempt = 0; attempt < NAMES_TRIED && errno == EEXIST; attempt++) {
        snprintf(draft->temporary, sizeof draft->temporary, "%s/.terrac-%d-%d.tmp",
                 folder_of(draft, copy), (int)getpid(), attempt);
        if (draft->file >= 0) {
            if (linkat(AT_FDCWD, open_file, AT_FDCWD, draft->temporary, AT_SYMLINK_FOLLOW) == 0)
                return 0;
        } else {
            draft->file = open(draft->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            if (draft->file >= 0)
                return 0;
        }
    }
    draft->temporary[0] = '\0';
    return errno;
}

int os_draft_open(struct os_draft *draft, const char *path)
{
    *draft = (struct os_draft){.file = -1};
    bool is_standard = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    /* These names are links to what the shell has opened, perhaps to append to. */
    bool is_open =
        strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0 || strcmp(path, "/dev/stderr") == 0;
    struct stat existing;
    bool exists = !is_standard && stat(path, &existing) == 0;
    draft->is_direct = is_standard || is_open || (exists && !S_ISREG(existing.st_mode));
    if (draft->is_direct) {
        draft->file = is_standard ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                  : open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY);
        return draft->file < 0 ? errno : 0;
    }
    if (strlen(path) >= OS_PATH_BYTES)
        return ENAMETOOLONG;
    if (!exists || !realpath(path, draft->target))
        snprintf(draft->target, sizeof draft->target, "%s", path);
    char copy[OS_PATH_BYTES];
    if (access("/proc/self/fd", X_OK) == 0)
        draft->file = open(folder_of(draft, copy), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    int error = draft->file < 0 ? take_temporary_name(draft) : 0;
    if (!error && exists)
        (void)fchmod(draft->file, existing.st_mode & 0777);
    return error;
}

int os_draft_write(struct os_draft *draft, const void *data, size_t bytes)
{
    for (size_t done = 0; done < bytes;) {
        ssize_t written = write(draft->file, (const char *)data + done, bytes - done);
        if (written < 0 && errno != EINTR)
            return errno;
        done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

int os_draft_close(struct os_draft *draft, bool keep)
{
    bool needs_name = keep && !draft->is_direct;
    int error = needs_name && !draft->temporary[0] ? take_temporary_name(draft) : 0;
    if (close(draft->file) != 0 && keep && !error)
        error = errno;
    if (needs_name && !error)
        error = os_rename(draft->temporary, draft->target);
    if ((error || !keep) && draft->temporary[0])
        unlink(draft->temporary);
    return error;
}
