#include "base/inputs.h"

#include "base/hash.h"
#include "base/limits.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* A second change within one tick of the file system's clock leaves the times as they were. So a
 * path that changed this recently is compared by content. FAT's tick is two seconds. */
enum { SETTLED_AFTER_SECONDS = 3 };

static uint64_t hash_status(const struct stat *status)
{
    int64_t fields[] = {(int64_t)status->st_dev, (int64_t)status->st_ino, status->st_size,
                        status->st_mtim.tv_sec,  status->st_mtim.tv_nsec, status->st_ctim.tv_sec,
                        status->st_ctim.tv_nsec};
    return hash_bytes(fields, sizeof fields, 0) | 1;
}

static int read_text(struct input *input, int descriptor, size_t bytes, struct arena *arena)
{
    if (bytes > LIMIT_FILE_BYTES)
        return FILE_TOO_LARGE;
    char *text = arena_alloc(arena, bytes);
    if (!text)
        return ENOMEM;
    size_t size = 0;
    while (size < bytes) {
        ssize_t got = read(descriptor, text + size, bytes - size);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return errno;
        size += got > 0 ? (size_t)got : 0;
    }
    input->text = (struct slice){text, size};
    input->fingerprint.content = hash_bytes(text, size, 0);
    return 0;
}

static enum input_kind kind_of_entry(struct input *folder, const struct dirent *entry,
                                     const struct confinement *within)
{
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR)
        return entry->d_type == DT_REG ? INPUT_FILE : INPUT_FOLDER;
    /* What a link leads to can change while the folder's own times stay. */
    folder->fingerprint.status = 0;
    char path[PATH_MAX];
    if ((size_t)snprintf(path, sizeof path, "%s/%s", folder->path, entry->d_name) >= sizeof path)
        return INPUT_UNREADABLE;
    int descriptor;
    struct stat status;
    int error = file_open(path, within, &descriptor, &status);
    if (error)
        return error == ENOENT ? INPUT_MISSING : INPUT_UNREADABLE;
    close(descriptor);
    return S_ISDIR(status.st_mode) ? INPUT_FOLDER : INPUT_FILE;
}

static int read_entries(struct input *input, DIR *folder, const struct confinement *within,
                        struct arena *arena)
{
    ARRAY(struct folder_entry) entries = {0};
    int error = 0;
    while (!error) {
        errno = 0;
        const struct dirent *found = readdir(folder);
        if (!found) {
            error = errno;
            break;
        }
        /* Hidden names are never read, and editors' swap files would only spoil the cache. */
        if (found->d_name[0] == '.')
            continue;
        struct slice name = slice_of(found->d_name);
        struct folder_entry entry = {arena_string(arena, name),
                                     kind_of_entry(input, found, within)};
        if (!entry.name || !ARRAY_PUSH(&entries, entry))
            error = ENOMEM;
        input->fingerprint.content += hash_bytes(name.data, name.size, entry.kind);
    }
    input->entries = arena_copy(arena, entries.items, entries.count * sizeof *entries.items);
    input->entry_count = entries.count;
    free(entries.items);
    return input->entries ? error : ENOMEM;
}

static int read_input(struct input *input, const struct confinement *within, struct arena *arena)
{
    int descriptor;
    struct stat status;
    int error = file_open(input->path, within, &descriptor, &status);
    if (error)
        return error;
    if (time(NULL) - status.st_ctim.tv_sec >= SETTLED_AFTER_SECONDS)
        input->fingerprint.status = hash_status(&status);
    if (S_ISREG(status.st_mode)) {
        input->kind = INPUT_FILE;
        error = read_text(input, descriptor, (size_t)status.st_size, arena);
        close(descriptor);
        return error;
    }
    input->kind = INPUT_FOLDER;
    DIR *folder = fdopendir(descriptor);
    if (!folder) {
        close(descriptor);
        return ENOMEM;
    }
    error = read_entries(input, folder, within, arena);
    closedir(folder);
    return error;
}

/* False when memory runs out. */
static bool look(struct input *input, const char *path, const struct confinement *within,
                 struct arena *arena)
{
    *input = (struct input){.path = path};
    int error = read_input(input, within, arena);
    if (error) {
        bool missing = error == ENOENT || error == ENOTDIR || error == ENAMETOOLONG;
        *input = (struct input){
            .path = path, .kind = missing ? INPUT_MISSING : INPUT_UNREADABLE, .error = error};
    }
    input->fingerprint.kind = input->kind;
    return error != ENOMEM;
}

const struct input *inputs_look(struct inputs *inputs, const char *path)
{
    if (!ARRAY_RESERVE(&inputs->seen, 1))
        return NULL;
    uint32_t number = names_intern(&inputs->paths, slice_of(path));
    if (number == NO_NAME)
        return NULL;
    if (number < inputs->seen.count)
        return inputs->seen.items[number];
    struct input *input = arena_alloc(&inputs->arena, sizeof *input);
    if (input && !look(input, names_text(&inputs->paths, number), &inputs->within, &inputs->arena))
        input = NULL;
    inputs->seen.items[inputs->seen.count++] = input;
    return input;
}

void inputs_release(struct inputs *inputs)
{
    free(inputs->seen.items);
    names_release(&inputs->paths);
    arena_release(&inputs->arena);
    *inputs = (struct inputs){0};
}

bool input_is_unchanged(const char *path, const struct fingerprint *fingerprint,
                        const struct confinement *within)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (!exists && errno == ENOENT)
        return fingerprint->kind == INPUT_MISSING;
    if (exists && fingerprint->status == hash_status(&status))
        return true;
    struct arena arena = {0};
    struct input now;
    bool same = look(&now, path, within, &arena) && now.kind == fingerprint->kind &&
                now.fingerprint.content == fingerprint->content;
    arena_release(&arena);
    return same;
}
