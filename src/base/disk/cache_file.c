#include "base/disk/cache_file.h"

#include "base/array.h"
#include "base/disk/folders.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "os/system.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum { TOUCH_AFTER_SECONDS = 60, KEY_DIGITS = 16 };

const char *cache_file_path(struct arena *arena, uint64_t key, const char *ending)
{
    char folder[OS_PATH_BYTES];
    /* One build is told from another by the file that holds this code, program or library. */
    struct os_status build = os_status(os_own_file());
    if (build.error || !os_cache_folder(folder))
        return NULL;
    uint64_t fields[] = {key, build.number, build.bytes, (uint64_t)build.changed_ns};
    return arena_printf(arena, "%s/terrac/%016" PRIx64 ".%s", folder,
                        hash_text(PACKAGE_VERSION, hash_bytes(fields, sizeof fields, 0)), ending);
}

static bool accept_file(struct cache_file *file)
{
    struct os_status status = os_open_status(file->descriptor);
    if (status.kind != OS_FILE || status.bytes > CACHE_MOST_BYTES) {
        os_close(file->descriptor);
        return false;
    }
    file->bytes = (size_t)status.bytes;
    /* A file's time tells when it was last used, so that the oldest can be removed. */
    if (time(NULL) - status.modified_ns / NS_PER_SECOND > TOUCH_AFTER_SECONDS)
        os_touch(file->descriptor);
    return true;
}

bool cache_file_open(struct cache_file *file, const char *path)
{
    return os_open(path, OS_AT_ONCE, &file->descriptor) == 0 && accept_file(file);
}

static bool create_folder_of(const char *path)
{
    char folder[OS_PATH_BYTES];
    path_copy_folder(path, folder);
    return os_status(folder).kind == OS_FOLDER || folder_create_private(folder) == 0;
}

bool cache_file_open_to_update(struct cache_file *file, const char *path)
{
    return create_folder_of(path) && os_open_to_update(path, &file->descriptor) == 0 &&
           accept_file(file);
}

bool cache_file_read(const struct cache_file *file, size_t offset, void *data, size_t bytes)
{
    for (size_t done = 0, got; done < bytes; done += got)
        if (os_read_at(file->descriptor, offset + done, (char *)data + done, bytes - done, &got) ||
            !got)
            return false;
    return true;
}

void cache_file_close(const struct cache_file *file)
{
    os_close(file->descriptor);
}

void *cache_file_load(const char *path, size_t *bytes)
{
    struct cache_file file;
    if (!cache_file_open(&file, path))
        return NULL;
    *bytes = file.bytes;
    void *data = file.bytes ? malloc(file.bytes) : NULL;
    if (data && !cache_file_read(&file, 0, data, file.bytes)) {
        free(data);
        data = NULL;
    }
    cache_file_close(&file);
    return data;
}

struct dated_file {
    const char *path;
    struct os_status status;
};

static int compare_newest_first(const void *left, const void *right)
{
    return order_of(((const struct dated_file *)right)->status.modified_ns,
                    ((const struct dated_file *)left)->status.modified_ns);
}

static bool is_cache_name(const char *name)
{
    /* A killed writer leaves a .tmp where the file system has no nameless files. */
    return (strspn(name, "0123456789abcdef") == KEY_DIGITS && name[KEY_DIGITS] == '.') ||
           path_has_ending(name, ".tmp");
}

void cache_make_room(const char *newest)
{
    char folder[OS_PATH_BYTES];
    path_copy_folder(newest, folder);
    struct arena arena = {0};
    struct listing listing;
    folder_list(folder, &arena, &listing);
    struct dated_file *files = arena_calloc(&arena, listing.count + 1, sizeof *files);
    size_t count = 0;
    for (size_t i = 0; files && i < listing.count; i++) {
        const struct listed *entry = &listing.items[i];
        if (is_cache_name(entry->name))
            files[count++] = (struct dated_file){entry->path, os_link_status(entry->path)};
    }
    array_sort(files, count, sizeof *files, compare_newest_first);
    uint64_t bytes = 0;
    for (size_t i = 0; i < count; i++) {
        bytes += files[i].status.bytes;
        if (i >= CACHE_MOST_FILES || bytes > CACHE_MOST_BYTES)
            os_remove(files[i].path);
    }
    arena_release(&arena);
}

void cache_file_write(const char *path, const struct slice *parts, size_t part_count)
{
    struct os_draft draft;
    if (!create_folder_of(path) || os_draft_open(&draft, path) != 0)
        return;
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < part_count; i++)
        is_whole = os_draft_write(&draft, parts[i].data, parts[i].size) == 0;
    /* Renaming over a file makes ext4 start on the disk at once, which a cache can do without. */
    if (is_whole)
        os_remove(path);
    if (os_draft_close(&draft, is_whole) == 0 && is_whole)
        cache_make_room(path);
}
