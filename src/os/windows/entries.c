/* Making, moving and removing the entries of folders. */
#include "os/windows/native.h"

#include <string.h>
#include <wchar.h>

/* A name such as "aux" would make an entry that few programs can open or remove. */
static int new_path(const char *path, struct native_path *native)
{
    int error = native_path_or_device(path, native);
    return error == ENOENT || (!error && native->is_device) ? EINVAL : error;
}

static bool exists(const struct native_path *path)
{
    return GetFileAttributesW(path->text) != INVALID_FILE_ATTRIBUTES;
}

static bool is_folder(const struct native_path *path)
{
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

int os_create_folder(const char *path)
{
    struct native_path native;
    int error = new_path(path, &native);
    if (error)
        return error;
    error = error_unless(CreateDirectoryW(native.text, NULL));
    return error && exists(&native) ? EEXIST : error;
}

/* A user's own folders are private already, and what is made in a stage must inherit the rights of
 * the folder around it. */
int os_create_private_folder(const char *path)
{
    return os_create_folder(path);
}

void os_copy_permissions(const char *from, const char *to)
{
    /* Only a folder that os_exchange swaps needs this, and Windows cannot swap folders. */
    (void)from, (void)to;
}

int os_exchange(const char *first, const char *second)
{
    (void)first, (void)second;
    return ENOSYS;
}

int os_create_empty_file(const char *path)
{
    struct native_path native;
    int file;
    int error = new_path(path, &native);
    if (error)
        return error;
    error = native_open(&native, GENERIC_WRITE, SHARE_ALL, CREATE_NEW, FILE_FLAG_OPEN_REPARSE_POINT,
                        &file);
    if (!error)
        os_close(file);
    return error && exists(&native) ? EEXIST : error;
}

int os_remove(const char *path)
{
    struct native_path native;
    int error = native_path(path, &native);
    if (error)
        return error;
    int tries = 0;
    do
        error = error_unless((is_folder(&native) ? RemoveDirectoryW : DeleteFileW)(native.text));
    while (error && is_worth_retrying(&tries));
    return error;
}

/* Replaces a file that somebody is reading. It needs NTFS. MinGW's headers lack the numbers. */
static bool rename_as_on_unix(const struct native_path *from, const struct native_path *to)
{
    enum { RENAME_INFO_EX = 22, REPLACE_IF_EXISTS = 1, POSIX_SEMANTICS = 2 };
    struct {
        DWORD flags;
        HANDLE root;
        DWORD name_bytes;
        wchar_t name[ARRAYSIZE(to->text)];
    } request = {REPLACE_IF_EXISTS | POSIX_SEMANTICS,
                 .name_bytes = (DWORD)(wcslen(to->text) * sizeof(wchar_t))};
    wcscpy(request.name, to->text);
    int file;
    if (native_open(from, DELETE, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, &file))
        return false;
    bool is_done = SetFileInformationByHandle(
        handle_of(file), (FILE_INFO_BY_HANDLE_CLASS)RENAME_INFO_EX, &request, sizeof request);
    os_close(file);
    return is_done;
}

static int replace(const struct native_path *from, const struct native_path *to)
{
    for (int tries = 0;;) {
        int error = error_unless(MoveFileExW(from->text, to->text, MOVEFILE_REPLACE_EXISTING));
        if (error != EACCES && error != EBUSY)
            return error;
        if (rename_as_on_unix(from, to))
            return 0;
        /* A target that is open gives "access denied" too. */
        SetLastError(ERROR_SHARING_VIOLATION);
        if (!is_worth_retrying(&tries))
            return error;
    }
}

int os_rename(const char *from, const char *to)
{
    struct native_path source;
    struct native_path target;
    int error = native_path(from, &source);
    if (error || (error = new_path(to, &target)))
        return error;
    if (is_folder(&target))
        error = is_folder(&source) ? error_unless(RemoveDirectoryW(target.text)) : EISDIR;
    else if (is_folder(&source) && exists(&target))
        error = ENOTDIR;
    if (error)
        return error;
    error = replace(&source, &target);
    /* Another process may have made that folder meanwhile. */
    return error && is_folder(&target) ? ENOTEMPTY : error;
}

int os_link(const char *path, const char *second)
{
    struct native_path source;
    struct native_path target;
    int error = native_path(path, &source);
    if (error || (error = new_path(second, &target)))
        return error;
    return error_unless(CreateHardLinkW(target.text, source.text, NULL));
}
