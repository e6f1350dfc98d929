#include "base/disk/unsaved.h"

#include "base/array.h"
#include "os/threads.h"

#include <stdatomic.h>

struct unsaved_file {
    char *path;
    struct buffer text;
    bool is_new; /* it was not on disk when its text was last laid */
};

static os_mutex lock = OS_MUTEX_INIT;
static ARRAY(struct unsaved_file) files;
static atomic_bool has_any; /* so that other programs never take the lock */

/* `files.count` if it is not there. */
static size_t number_of(const char *path)
{
    size_t i = 0;
    while (i < files.count && strcmp(files.items[i].path, path) != 0)
        i++;
    return i;
}

static bool add_file(const char *path)
{
    char *copy = ARRAY_RESERVE(&files, 1) ? malloc(strlen(path) + 1) : NULL;
    if (copy)
        files.items[files.count++] =
            (struct unsaved_file){.path = memcpy(copy, path, strlen(path) + 1)};
    return copy != NULL;
}

bool unsaved_lay(const char *path, struct slice text)
{
    struct buffer copy = {0};
    buffer_add_slice(&copy, text);
    os_mutex_lock(&lock);
    size_t number = number_of(path);
    bool is_laid = !copy.failed && (number < files.count || add_file(path));
    if (is_laid) {
        struct buffer old = files.items[number].text;
        files.items[number].text = copy;
        files.items[number].is_new = os_status(path).error != 0;
        copy = old;
        has_any = true;
    }
    os_mutex_unlock(&lock);
    buffer_release(&copy);
    return is_laid;
}

void unsaved_lift(const char *path)
{
    os_mutex_lock(&lock);
    size_t number = number_of(path);
    if (number < files.count) {
        free(files.items[number].path);
        buffer_release(&files.items[number].text);
        files.items[number] = files.items[--files.count];
    }
    has_any = files.count > 0;
    os_mutex_unlock(&lock);
}

static bool lies_in(const struct unsaved_file *file, const char *folder)
{
    char own_folder[OS_PATH_BYTES];
    path_copy_folder(file->path, own_folder);
    return path_is_same(own_folder, folder, OS_FOLDER);
}

/* Files are not told by their numbers on disk, since those change when an editor saves. */
static bool is_at(const struct unsaved_file *file, const char *path)
{
    if (strcmp(path_base_name(file->path), path_base_name(path)) != 0)
        return false;
    char folder[OS_PATH_BYTES];
    path_copy_folder(path, folder);
    return lies_in(file, folder);
}

bool unsaved_read(const char *path, struct buffer *out)
{
    if (!has_any)
        return false;
    os_mutex_lock(&lock);
    size_t i = 0;
    while (i < files.count && !is_at(&files.items[i], path))
        i++;
    bool is_found = i < files.count;
    if (is_found && out)
        buffer_add_slice(out, buffer_slice(&files.items[i].text));
    os_mutex_unlock(&lock);
    return is_found;
}

static bool add_listed(struct listing *listing, const char *path, struct arena *arena)
{
    struct listed *items = arena_calloc(arena, listing->count + 1, sizeof *items);
    path = arena_string(arena, slice_of(path));
    if (!items || !path)
        return false;
    for (size_t i = 0; i < listing->count; i++)
        items[i] = listing->items[i];
    items[listing->count] = (struct listed){path_base_name(path), path, OS_FILE};
    *listing = (struct listing){items, listing->count + 1};
    return true;
}

static bool is_listed(const struct listing *listing, const char *name)
{
    for (size_t i = 0; i < listing->count; i++)
        if (strcmp(listing->items[i].name, name) == 0)
            return true;
    return false;
}

bool unsaved_complete(struct listing *listing, const char *folder, struct arena *arena)
{
    if (!has_any)
        return true;
    bool has_memory = true;
    os_mutex_lock(&lock);
    for (size_t i = 0; has_memory && i < files.count; i++) {
        const struct unsaved_file *file = &files.items[i];
        if (file->is_new && lies_in(file, folder) &&
            !is_listed(listing, path_base_name(file->path)))
            has_memory = add_listed(listing, file->path, arena);
    }
    os_mutex_unlock(&lock);
    return has_memory;
}

bool unsaved_touches(const char *path)
{
    if (!has_any)
        return false;
    bool is_touched = false;
    os_mutex_lock(&lock);
    for (size_t i = 0; !is_touched && i < files.count; i++) {
        const struct unsaved_file *file = &files.items[i];
        is_touched = is_at(file, path) || (file->is_new && lies_in(file, path));
    }
    os_mutex_unlock(&lock);
    return is_touched;
}
