#include "base/disk/path.h"

#include "base/disk/unsaved.h"
#include "os/system.h"

#include <stdio.h>

const char *path_for_messages(const char *path)
{
    return strcmp(path, "-") == 0 ? "(standard input)" : path;
}

const char *path_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

struct slice path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *root_end = path + os_root_bytes(path);
    return slash ? slice_between(path, slash < root_end ? root_end : slash) : SLICE(".");
}

void path_copy_folder(const char *path, char folder[OS_PATH_BYTES])
{
    struct slice start = path_folder(path);
    size_t size = start.size < OS_PATH_BYTES ? start.size : 0;
    memmove(folder, start.data, size);
    folder[size] = '\0';
}

bool path_has_ending(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t tail = strlen(ending);
    return length >= tail && slice_is_in_any_case(slice_of(path + length - tail), ending);
}

bool path_is_inside(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || slice_ends_with(slice_of(folder), "/"));
}

const char *path_in_folder(struct arena *arena, const char *folder, const char *name,
                           const char *ending)
{
    return arena_printf(arena, "%s%s%s%s%s", folder,
                        slice_ends_with(slice_of(folder), "/") ? "" : "/", name, ending ? "." : "",
                        ending ? ending : "");
}

bool path_is_same(const char *a, const char *b, enum os_kind kind)
{
    struct os_status first = os_status(a);
    return first.kind == kind && os_is_same_file(first, os_status(b));
}

struct os_status path_exact_status(const char *path)
{
    int file = -1;
    int error = OS_IGNORES_CASE ? os_open(path, OS_WITHOUT_LINKS, &file) : 0;
    if (file >= 0)
        os_close(file);
    return error == ENOENT ? (struct os_status){.error = error} : os_status(path);
}

bool path_beside_terrac(const char *name, char path[OS_PATH_BYTES])
{
    char own[OS_PATH_BYTES];
    if (os_resolve(os_own_file(), own) != 0)
        return false;
    path_copy_folder(own, own);
    return snprintf(path, OS_PATH_BYTES, "%s/%s", own, name) < OS_PATH_BYTES &&
           !os_status(path).error;
}

char *path_resolve(struct arena *arena, const char *path)
{
    char resolved[OS_PATH_BYTES];
    int error = os_resolve(path, resolved);
    if (error == ENOENT && unsaved_read(path, NULL))
        return path_resolve_new(arena, path);
    char *copy = error ? NULL : arena_string(arena, slice_of(resolved));
    errno = error ? error : ENOMEM;
    return copy;
}

char *path_resolve_new(struct arena *arena, const char *path)
{
    const char *folder = arena_string(arena, path_folder(path));
    const char *real = folder ? path_resolve(arena, folder) : NULL;
    return real ? (char *)path_in_folder(arena, real, path_base_name(path), NULL) : NULL;
}
