/* On Linux a draft is a file with no name, so that even a killed process leaves nothing behind.
 * Where there are no such files, it is a hidden file. Either is renamed over the target. The
 * hidden name follows from the target's, and a draft is locked while its writer lives, so the next
 * writer of that target finds and removes one that a kill has left. */
#include "os/files.h"
#include "os/posix/flavour.h"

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

static void choose_temporary_name(struct os_draft *draft, int attempt)
{
    const char *slash = strrchr(draft->target, '/');
    uint32_t hash = 0;
    for (const char *letter = slash ? slash + 1 : draft->target; *letter; letter++)
        hash = hash * 31 + (unsigned char)*letter;
    char copy[OS_PATH_BYTES];
    snprintf(draft->temporary, sizeof draft->temporary, "%s/.terrac-%08x-%d.tmp",
             folder_of(draft, copy), (unsigned)hash, attempt);
}

static void remove_if_abandoned(const char *path)
{
    int file;
    if (os_link_status(path).kind != OS_FILE || os_claim(path, &file) != 0)
        return;
    unlink(path);
    close(file);
}

static int link_nameless(const struct os_draft *draft)
{
    os_lock(draft->file);
    return flavour_name(draft->file, draft->temporary) ? errno : 0;
}

static int create_named(struct os_draft *draft)
{
    int file = open(draft->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    os_lock(file);
    /* Before it was locked, another writer may have taken it for abandoned. */
    if (!os_is_open_at(file, draft->temporary)) {
        close(file);
        return EEXIST;
    }
    draft->file = file;
    return 0;
}

/* Links the open file, or else creates one, under a free name beside the target. */
static int take_temporary_name(struct os_draft *draft)
{
    int error = EEXIST;
    for (int attempt = 0; attempt < NAMES_TRIED && error == EEXIST; attempt++) {
        choose_temporary_name(draft, attempt);
        remove_if_abandoned(draft->temporary);
        error = draft->file >= 0 ? link_nameless(draft) : create_named(draft);
    }
    if (error)
        draft->temporary[0] = '\0';
    return error;
}

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool os_is_stream(const char *path)
{
    /* These names are links to what the shell has opened, perhaps to append to. */
    if (is_standard_output(path) || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0 ||
        strcmp(path, "/dev/stderr") == 0)
        return true;
    enum os_kind kind = os_status(path).kind;
    return kind == OS_PIPE || kind == OS_OTHER;
}

int os_draft_open(struct os_draft *draft, const char *path)
{
    *draft = (struct os_draft){.file = -1, .is_direct = os_is_stream(path)};
    if (draft->is_direct) {
        draft->file = is_standard_output(path)
                          ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                          : open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY);
        return draft->file < 0 ? errno : 0;
    }
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    if (exists ? S_ISDIR(existing.st_mode) : errno == ENAMETOOLONG)
        return exists ? EISDIR : ENAMETOOLONG;
    if (!exists || !realpath(path, draft->target))
        snprintf(draft->target, sizeof draft->target, "%s", path);
    char copy[OS_PATH_BYTES];
    draft->file = flavour_open_nameless(folder_of(draft, copy));
    int error = draft->file < 0 ? take_temporary_name(draft) : 0;
    if (!error && exists)
        (void)fchmod(draft->file, existing.st_mode & 0777);
    return error;
}

int os_draft_create(struct os_draft *draft, const char *path)
{
    *draft = (struct os_draft){.file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666),
                               .is_direct = true};
    if (draft->file < 0)
        return errno;
    snprintf(draft->temporary, sizeof draft->temporary, "%s", path);
    return 0;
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
    /* Closing may be what reveals a failed write. A copy keeps the lock until the renaming. */
    int copy = draft->is_direct ? -1 : fcntl(draft->file, F_DUPFD_CLOEXEC, 0);
    if (close(draft->file) != 0 && keep && !error)
        error = errno;
    if (needs_name && !error)
        error = os_rename(draft->temporary, draft->target);
    if ((error || !keep) && draft->temporary[0])
        unlink(draft->temporary);
    if (copy >= 0)
        close(copy);
    return error;
}
