#include "base/disk/folders.h"

#include "base/array.h"

#include <stdio.h>

struct collecting {
    const char *folder;
    struct arena *arena;
    ARRAY(struct listed) entries;
};

static int collect(void *context, const char *name, enum os_kind kind)
{
    struct collecting *collecting = context;
    const char *path = path_in_folder(collecting->arena, collecting->folder, name, NULL);
    return path && ARRAY_PUSH(&collecting->entries,
                              (struct listed){path_base_name(path), path, kind})
               ? 0
               : ENOMEM;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const struct listed *)left)->name, ((const struct listed *)right)->name);
}

int folder_list_open(int folder, const char *path, struct arena *arena, struct listing *listing)
{
    struct collecting collecting = {path, arena, .entries = {0}};
    int error = os_list(folder, collect, &collecting);
    size_t count = collecting.entries.count;
    array_sort(collecting.entries.items, count, sizeof *listing->items, compare_names);
    listing->items = arena_copy(arena, collecting.entries.items, count * sizeof *listing->items);
    listing->count = listing->items && !error ? count : 0;
    free(collecting.entries.items);
    return listing->items ? error : ENOMEM;
}

int folder_list(const char *path, struct arena *arena, struct listing *listing)
{
    *listing = (struct listing){0};
    int folder;
    int error = os_open(path, OS_AT_ONCE, &folder);
    return error ? error : folder_list_open(folder, path, arena, listing);
}

static int create_with_parents(const char *path, int (*create)(const char *))
{
    char partial[OS_PATH_BYTES];
    size_t length = (size_t)snprintf(partial, sizeof partial, "%s/", path);
    int error = length >= sizeof partial ? ENAMETOOLONG : 0;
    for (size_t i = os_root_bytes(path) + !path[0]; (!error || error == EEXIST) && i < length;
         i++) {
        if (partial[i] != '/')
            continue;
        partial[i] = '\0';
        error = create(partial);
        partial[i] = '/';
    }
    return error == EEXIST ? os_status(partial).error : error;
}

int folder_create_private(const char *path)
{
    return create_with_parents(path, os_create_private_folder);
}

bool folder_create(const char *path, const struct reporter *reporter)
{
    int error = create_with_parents(path, os_create_folder);
    return !error || report_error(reporter, IN_FILE(path), CODE_CANNOT_WRITE,
                                  "cannot create this folder: %s", strerror(error));
}

static int remove_entry(void *folder, const char *name, enum os_kind kind)
{
    char path[OS_PATH_BYTES];
    if (snprintf(path, sizeof path, "%s/%s", *(const char **)folder, name) >= OS_PATH_BYTES)
        return 0;
    if (kind == OS_FOLDER)
        folder_remove(path);
    else
        os_remove(path);
    return 0;
}

/* It allocates nothing, since it must also clean up after a lack of memory. */
void folder_remove(const char *path)
{
    int folder;
    if (os_link_status(path).kind == OS_FOLDER && !os_open(path, OS_AT_ONCE, &folder))
        os_list(folder, remove_entry, &path);
    os_remove(path);
}
