#include "os/files.h"

#include "os/posix/flavour.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* macOS has these under older names. */
#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static int error_of(long result)
{
    return result < 0 ? errno : 0;
}

static enum os_kind kind_of(mode_t mode)
{
    if (S_ISREG(mode) || S_ISDIR(mode))
        return S_ISREG(mode) ? OS_FILE : OS_FOLDER;
    return S_ISLNK(mode) ? OS_LINK : S_ISFIFO(mode) ? OS_PIPE : OS_OTHER;
}

static int64_t nanoseconds(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec);
}

static struct os_status status_of(const struct stat *status)
{
    return (struct os_status){.kind = kind_of(status->st_mode),
                              .device = (uint64_t)status->st_dev,
                              .number = status->st_ino,
                              .bytes = (uint64_t)status->st_size,
                              .modified_ns = nanoseconds(status->st_mtim),
                              .changed_ns = nanoseconds(status->st_ctim)};
}

static struct os_status status_at(int folder, const char *path, int flags)
{
    struct stat status;
    return fstatat(folder, path, &status, flags) ? (struct os_status){.error = errno}
                                                 : status_of(&status);
}

struct os_status os_status(const char *path)
{
    return status_at(AT_FDCWD, path, 0);
}

struct os_status os_link_status(const char *path)
{
    return status_at(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW);
}

struct os_status os_open_status(int file)
{
    struct stat status;
    return fstat(file, &status) ? (struct os_status){.error = errno} : status_of(&status);
}

int os_resolve(const char *path, char resolved[OS_PATH_BYTES])
{
    return realpath(path, resolved) ? 0 : errno;
}

int os_open(const char *path, enum os_opening how, int *file)
{
    int flags = O_RDONLY | O_CLOEXEC | O_NOCTTY | (how == OS_WAITING ? 0 : O_NONBLOCK);
    *file = how == OS_WITHOUT_LINKS ? flavour_open_without_links(path, flags) : open(path, flags);
    return error_of(*file);
}

int os_read(int file, void *data, size_t bytes, size_t *got)
{
    ssize_t result;
    while ((result = read(file, data, bytes)) < 0 && errno == EINTR) {
    }
    *got = result < 0 ? 0 : (size_t)result;
    return error_of(result);
}

int os_read_at(int file, uint64_t offset, void *data, size_t bytes, size_t *got)
{
    ssize_t result;
    while ((result = pread(file, data, bytes, (off_t)offset)) < 0 && errno == EINTR) {
    }
    *got = result < 0 ? 0 : (size_t)result;
    return error_of(result);
}

int os_open_to_update(const char *path, int *file)
{
    *file = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY | O_NOFOLLOW | O_NONBLOCK, 0600);
    return error_of(*file);
}

int os_write_at(int file, uint64_t offset, const void *data, size_t bytes)
{
    for (size_t done = 0; done < bytes;) {
        ssize_t result =
            pwrite(file, (const char *)data + done, bytes - done, (off_t)(offset + done));
        if (result < 0 && errno != EINTR)
            return errno;
        done += result < 0 ? 0 : (size_t)result;
    }
    return 0;
}

void os_close(int file)
{
    close(file);
}

void os_lock(int file)
{
    (void)flock(file, LOCK_EX);
}

int os_claim(const char *path, int *file)
{
    /* NFS locks only a file that is open for writing. */
    *file = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
    if (*file < 0)
        return errno;
    int error = error_of(flock(*file, LOCK_EX | LOCK_NB));
    if (!error && os_is_open_at(*file, path))
        return 0;
    close(*file);
    *file = -1;
    return !error || error == EWOULDBLOCK ? EBUSY : ENOLCK;
}

bool os_is_mine(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && status.st_uid == geteuid();
}

void os_copy_permissions(const char *from, const char *to)
{
    struct stat status;
    if (stat(from, &status) == 0)
        (void)chmod(to, status.st_mode & 07777);
}

void os_touch(int file)
{
    futimens(file, NULL);
}

static enum os_kind kind_of_entry(int folder, const struct dirent *entry)
{
#ifdef DTTOIF /* Most systems say in the listing, which saves a call. */
    if (entry->d_type != DT_UNKNOWN)
        return kind_of((mode_t)DTTOIF(entry->d_type));
#endif
    return status_at(folder, entry->d_name, AT_SYMLINK_NOFOLLOW).kind;
}

int os_list(int folder, int (*visit)(void *context, const char *name, enum os_kind kind),
            void *context)
{
    DIR *listing = fdopendir(folder);
    int error = listing ? 0 : errno;
    while (listing && !error) {
        errno = 0;
        const struct dirent *entry = readdir(listing);
        if (!entry) {
            error = errno;
            break;
        }
        const char *name = entry->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            error = visit(context, name, kind_of_entry(folder, entry));
    }
    (void)(listing ? closedir(listing) : close(folder));
    return error;
}

int os_create_folder(const char *path)
{
    return error_of(mkdir(path, 0777));
}

int os_create_private_folder(const char *path)
{
    return error_of(mkdir(path, 0700));
}

int os_create_empty_file(const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return error_of(file < 0 ? file : close(file));
}

int os_remove(const char *path)
{
    return error_of(remove(path));
}

int os_rename(const char *from, const char *to)
{
    return error_of(rename(from, to));
}

int os_link(const char *path, const char *second)
{
    return error_of(link(path, second));
}
