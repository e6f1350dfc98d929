#include "os/windows/native.h"

#include "os/paths.h"

#include <string.h>
#include <wchar.h>
#include <winternl.h>

enum { PREFIX_LENGTH = 4, MOST_TRIES = 8 };

bool widen(const char *text, wchar_t *wide, size_t room)
{
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, (int)room) > 0;
}

bool narrow(const wchar_t *wide, int length, char *text, size_t room)
{
    int bytes = WideCharToMultiByte(CP_UTF8, 0, wide, length, text, (int)room - 1, NULL, NULL);
    text[bytes] = '\0';
    return bytes > 0;
}

static bool starts_with(const wchar_t *text, const wchar_t *start)
{
    return wcsncmp(text, start, wcslen(start)) == 0;
}

int native_path_or_device(const char *path, struct native_path *native)
{
    wchar_t given[OS_PATH_BYTES];
    wchar_t full[OS_PATH_BYTES];
    if (strlen(path) >= OS_PATH_BYTES)
        return ENAMETOOLONG;
    DWORD length =
        widen(path, given, OS_PATH_BYTES) ? GetFullPathNameW(given, OS_PATH_BYTES, full, NULL) : 0;
    if (!length || length >= OS_PATH_BYTES)
        return length ? ENAMETOOLONG : ENOENT;
    native->is_device = starts_with(full, L"\\\\.\\");
    bool has_prefix = native->is_device || starts_with(full, L"\\\\?\\");
    bool is_on_server = !has_prefix && starts_with(full, L"\\\\");
    wcscpy(native->text, has_prefix ? L"" : is_on_server ? L"\\\\?\\UNC" : L"\\\\?\\");
    wcscat(native->text, full + is_on_server);
    const wchar_t *colon = wcsrchr(native->text, L':');
    return colon && colon != native->text + PREFIX_LENGTH + 1 ? ENOENT : 0;
}

int native_path(const char *path, struct native_path *native)
{
    int error = native_path_or_device(path, native);
    return !error && native->is_device ? ENOENT : error;
}

int path_from_native(const wchar_t *native, char path[OS_PATH_BYTES])
{
    char text[OS_PATH_BYTES];
    if (!narrow(native, -1, text, sizeof text))
        return ENAMETOOLONG;
    os_typed_path(text, path);
    return 0;
}

/* Wine's GetFinalPathNameByHandle fails on a long path, but its name for the object is that path.
 */
static int path_of_object(HANDLE handle, char path[OS_PATH_BYTES])
{
    struct {
        UNICODE_STRING name;
        wchar_t text[OS_PATH_BYTES];
    } answer = {0};
    int error = last_error();
    if (NtQueryObject(handle, ObjectNameInformation, &answer, sizeof answer, NULL) != 0 ||
        !answer.name.Buffer || !starts_with(answer.name.Buffer, L"\\??\\"))
        return error;
    answer.name.Buffer[1] = L'\\';
    return path_from_native(answer.name.Buffer, path);
}

int path_of_handle(HANDLE handle, char path[OS_PATH_BYTES])
{
    wchar_t final[OS_PATH_BYTES];
    DWORD length = GetFinalPathNameByHandleW(handle, final, OS_PATH_BYTES, FILE_NAME_NORMALIZED);
    if (!length)
        return path_of_object(handle, path);
    return length < OS_PATH_BYTES ? path_from_native(final, path) : ENAMETOOLONG;
}

int last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_NOT_READY:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DELETE_PENDING:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_PRIVILEGE_NOT_HELD:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
    case ERROR_PIPE_BUSY:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
    case ERROR_NO_SYSTEM_RESOURCES:
        return ENOMEM;
    case ERROR_TOO_MANY_OPEN_FILES:
        return EMFILE;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_NOT_SAME_DEVICE:
        return EXDEV;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return EPIPE;
    case ERROR_INVALID_HANDLE:
        return EBADF;
    case ERROR_BAD_EXE_FORMAT:
        return ENOEXEC;
    default:
        return EIO;
    }
}

bool is_worth_retrying(int *tries)
{
    if (GetLastError() != ERROR_SHARING_VIOLATION || *tries >= MOST_TRIES)
        return false;
    Sleep(1U << (*tries)++);
    return true;
}

HANDLE handle_of(int file)
{
    static const DWORD standard[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return file >= 0 && file <= OS_STANDARD_ERROR ? GetStdHandle(standard[file])
                                                  : LongToHandle(file);
}

int native_open(const struct native_path *path, DWORD access, DWORD sharing, DWORD disposition,
                DWORD flags, int *file)
{
    *file = HandleToLong(CreateFileW(path->text, access, sharing, NULL, disposition,
                                     flags | FILE_FLAG_BACKUP_SEMANTICS, NULL));
    return error_unless(*file != -1);
}

int path_open(const char *path, DWORD access, DWORD disposition, DWORD flags, int *file)
{
    struct native_path native;
    *file = -1;
    int error = native_path(path, &native);
    if (error)
        return error;
    int tries = 0;
    do
        error = native_open(&native, access, SHARE_ALL, disposition, flags, file);
    while (error && is_worth_retrying(&tries));
    return error;
}
