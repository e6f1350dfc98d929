/* Files and folders. On every system a path is UTF-8 with forward slashes, an open file is a small
 * number, and a function that returns `int` gives 0 or one of errno's values. */
#ifndef TERRAC_OS_FILES_H
#define TERRAC_OS_FILES_H

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { OS_PATH_BYTES = 4096, NS_PER_SECOND = 1000000000 };
enum { OS_STANDARD_INPUT, OS_STANDARD_OUTPUT, OS_STANDARD_ERROR };
enum os_kind { OS_NOTHING, OS_FILE, OS_FOLDER, OS_LINK, OS_PIPE, OS_OTHER };

struct os_status {
    enum os_kind kind;
    int error; /* why the kind is OS_NOTHING */
    uint64_t device, number, bytes;
    int64_t modified_ns, changed_ns; /* since 1970; a program can set only the first */
    bool is_through_link;            /* only file_open tells this */
};

struct os_status os_status(const char *path);
/* Of a link itself, and not of what it leads to. */
struct os_status os_link_status(const char *path);
struct os_status os_open_status(int file);

static inline bool os_is_same_file(struct os_status a, struct os_status b)
{
    return a.kind == b.kind && a.device == b.device && a.number == b.number;
}

/* Makes a path absolute and free of links. */
int os_resolve(const char *path, char resolved[OS_PATH_BYTES]);

enum os_opening {
    OS_WAITING,       /* for a pipe's writer */
    OS_AT_ONCE,       /* even if it is a pipe */
    OS_WITHOUT_LINKS, /* at once; fails if the path has a link, or if the system cannot tell */
};

/* Opens a file or a folder for reading. */
int os_open(const char *path, enum os_opening how, int *file);
/* `got` is 0 only at the end. */
int os_read(int file, void *data, size_t bytes, size_t *got);
/* Threads may share the file, since its position is not used. */
int os_read_at(int file, uint64_t offset, void *data, size_t bytes, size_t *got);
/* Opens a file for reading and writing. A new one is for its user alone. */
int os_open_to_update(const char *path, int *file);
/* Writes all the bytes, or fails. */
int os_write_at(int file, uint64_t offset, const void *data, size_t bytes);
void os_close(int file);
/* Waits until no other process has locked it, where the file system has locks. Closing unlocks. */
void os_lock(int file);
/* Opens or creates a file, and locks it if nobody has. Otherwise `file` is -1, and the error is
 * EBUSY, or ENOLCK where the file system has no locks. */
int os_claim(const char *path, int *file);

/* Whether the path still names this open file. */
static inline bool os_is_open_at(int file, const char *path)
{
    struct os_status opened = os_open_status(file);
    return !opened.error && os_is_same_file(opened, os_link_status(path));
}

/* Whether it belongs to the user who runs this program. */
bool os_is_mine(const char *path);
void os_copy_permissions(const char *from, const char *to);
/* Sets the time of modification to now. */
void os_touch(int file);

/* Visits each entry but "." and "..", until a visit returns an error. It closes `folder`. */
int os_list(int folder, int (*visit)(void *context, const char *name, enum os_kind kind),
            void *context);

/* These three fail with EEXIST if the name is taken. */
int os_create_folder(const char *path);
int os_create_private_folder(const char *path);
int os_create_empty_file(const char *path);
/* A file, a link or an empty folder. */
int os_remove(const char *path);
/* Replaces a file or an empty folder, in one step. */
int os_rename(const char *from, const char *to);
/* Gives a file a second name. Not every file system can. */
int os_link(const char *path, const char *second);
/* Swaps two names in one step. Not every file system can. */
int os_exchange(const char *first, const char *second);

/* An output that cannot be replaced: "-" for standard output, a device or a pipe. */
bool os_is_stream(const char *path);

/* A file that is being written, and takes its name only once it is whole. A stream is written
 * directly. */
struct os_draft {
    int file;
    bool is_direct;
    char target[OS_PATH_BYTES];         /* with links followed, so that a link stays a link */
    char temporary[OS_PATH_BYTES + 64]; /* empty while the file has no name */
};

int os_draft_open(struct os_draft *draft, const char *path);
/* A new file under its own name from the start, for a folder that nobody sees yet. */
int os_draft_create(struct os_draft *draft, const char *path);
int os_draft_write(struct os_draft *draft, const void *data, size_t bytes);
/* Puts the file in its place if `keep` is true, and otherwise leaves no trace of it. */
int os_draft_close(struct os_draft *draft, bool keep);

#endif
