/* What a path leads to, and what a folder holds. A junction counts as a link. */
#include "os/paths.h"
#include "os/windows/native.h"

#include <aclapi.h>
#include <string.h>

/* Windows counts in steps of 100 ns from 1601. */
static int64_t nanoseconds(LARGE_INTEGER time)
{
    return (int64_t)(((uint64_t)time.QuadPart - UINT64_C(116444736000000000)) * 100);
}

/* Other reparse points, such as OneDrive's, are plain files and folders. */
static enum os_kind kind_of(DWORD attributes, DWORD tag)
{
    if (attributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(tag))
        return OS_LINK;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE;
}

struct os_status os_open_status(int file)
{
    HANDLE handle = handle_of(file);
    DWORD type = GetFileType(handle);
    if (type == FILE_TYPE_PIPE || type == FILE_TYPE_CHAR)
        return (struct os_status){.kind = type == FILE_TYPE_PIPE ? OS_PIPE : OS_OTHER};
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times;
    if (!GetFileInformationByHandle(handle, &facts) ||
        !GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times))
        return (struct os_status){.error = last_error()};
    /* FAT keeps no time of change. */
    LARGE_INTEGER changed = times.ChangeTime.QuadPart ? times.ChangeTime : times.LastWriteTime;
    return (struct os_status){.kind = kind_of(facts.dwFileAttributes, 0),
                              .device = facts.dwVolumeSerialNumber,
                              .number = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow,
                              .bytes = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
                              .modified_ns = nanoseconds(times.LastWriteTime),
                              .changed_ns = nanoseconds(changed)};
}

static bool is_link(int file)
{
    FILE_ATTRIBUTE_TAG_INFO info;
    return GetFileInformationByHandleEx(handle_of(file), FileAttributeTagInfo, &info,
                                        sizeof info) &&
           kind_of(info.FileAttributes, info.ReparseTag) == OS_LINK;
}

static struct os_status status_at(const char *path, DWORD flags)
{
    struct native_path native;
    int file;
    int error = native_path_or_device(path, &native);
    /* Opening a device may disturb it. */
    if (!error && native.is_device)
        return (struct os_status){.kind = OS_OTHER};
    if (error || (error = native_open(&native, FILE_READ_ATTRIBUTES, SHARE_ALL, OPEN_EXISTING,
                                      flags, &file)))
        return (struct os_status){.error = error};
    struct os_status status = os_open_status(file);
    if (flags && !status.error && is_link(file))
        status.kind = OS_LINK;
    CloseHandle(handle_of(file));
    return status;
}

struct os_status os_status(const char *path)
{
    return status_at(path, 0);
}

struct os_status os_link_status(const char *path)
{
    return status_at(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

int os_resolve(const char *path, char resolved[OS_PATH_BYTES])
{
    int file;
    int error = path_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, 0, &file);
    if (error)
        return error;
    error = path_of_handle(handle_of(file), resolved);
    CloseHandle(handle_of(file));
    return error;
}

/* The answers to TokenUser and TokenOwner both start with a pointer to the identity. */
static bool is_in_token(PSID owner, TOKEN_INFORMATION_CLASS question)
{
    HANDLE token;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return false;
    union {
        PSID identity;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } answer;
    DWORD bytes;
    bool is_same = GetTokenInformation(token, question, &answer, sizeof answer, &bytes) &&
                   EqualSid(answer.identity, owner);
    CloseHandle(token);
    return is_same;
}

bool os_is_mine(const char *path)
{
    int file;
    if (path_open(path, READ_CONTROL, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, &file) != 0)
        return false;
    PSID owner = NULL;
    PSECURITY_DESCRIPTOR descriptor = NULL;
    GetSecurityInfo(handle_of(file), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner, NULL, NULL,
                    NULL, &descriptor);
    /* On FAT, everything belongs to everyone. */
    bool is_mine = owner && (is_in_token(owner, TokenUser) || is_in_token(owner, TokenOwner) ||
                             IsWellKnownSid(owner, WinWorldSid));
    LocalFree(descriptor);
    CloseHandle(handle_of(file));
    return is_mine;
}

static int visit_batch(const char *batch, int (*visit)(void *, const char *, enum os_kind),
                       void *context)
{
    for (;;) {
        const FILE_FULL_DIR_INFO *entry = (const void *)batch;
        char name[4 * MAX_PATH];
        int error = 0;
        /* A reparse point has its tag in place of EaSize. Wine's links have none. */
        DWORD tag = entry->EaSize ? entry->EaSize : IO_REPARSE_TAG_MOUNT_POINT;
        if (narrow(entry->FileName, (int)(entry->FileNameLength / sizeof(wchar_t)), name,
                   sizeof name) &&
            strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            error = visit(context, name, kind_of(entry->FileAttributes, tag));
        if (error || !entry->NextEntryOffset)
            return error;
        batch += entry->NextEntryOffset;
    }
}

int os_list(int folder, int (*visit)(void *context, const char *name, enum os_kind kind),
            void *context)
{
    _Alignas(FILE_FULL_DIR_INFO) char batch[1 << 13];
    int error = os_open_status(folder).kind == OS_FOLDER ? 0 : ENOTDIR;
    while (!error && GetFileInformationByHandleEx(handle_of(folder), FileFullDirectoryInfo, batch,
                                                  sizeof batch))
        error = visit_batch(batch, visit, context);
    /* The empty root of a drive has not even "." to list. */
    if (!error && GetLastError() != ERROR_NO_MORE_FILES && GetLastError() != ERROR_FILE_NOT_FOUND)
        error = last_error();
    os_close(folder);
    return error;
}
