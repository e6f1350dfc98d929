/* Opening, reading and writing. */
#include "os/paths.h"
#include "os/windows/native.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

enum { LARGEST_STEP_BYTES = 1 << 26 };

/* Whether the part of `path` from `start` to `end` differs from the name that it finds. */
static bool is_misspelt(const char *path, size_t start, size_t end)
{
    char text[OS_PATH_BYTES];
    struct native_path native;
    WIN32_FIND_DATAW found;
    snprintf(text, sizeof text, "%.*s", (int)end, path);
    if (start == end || strcmp(text + start, ".") == 0)
        return false;
    HANDLE search =
        native_path(text, &native) ? INVALID_HANDLE_VALUE : FindFirstFileW(native.text, &found);
    if (search == INVALID_HANDLE_VALUE)
        return true;
    FindClose(search);
    char name[4 * MAX_PATH];
    return !narrow(found.cFileName, -1, name, sizeof name) || strcmp(name, text + start) != 0;
}

/* Windows also finds a file by other capitals, by its short name, with a dot after it, or across a
 * backslash. Linux would not, so that is ENOENT. Any other difference comes from a link. */
static int compare_with_disk(const char *path, int file)
{
    char real[OS_PATH_BYTES];
    int error = path_of_handle(handle_of(file), real);
    if (error || strcmp(path, real) == 0)
        return error;
    size_t start = os_root_bytes(path);
    for (size_t i = start; path[i] && strncmp(path, real, i + 1) == 0; i++)
        start = path[i] == '/' ? i + 1 : start;
    for (size_t end; path[start]; start = end + (path[end] == '/')) {
        end = start + strcspn(path + start, "/");
        if (is_misspelt(path, start, end))
            return ENOENT;
    }
    return ELOOP;
}

int os_open(const char *path, enum os_opening how, int *file)
{
    struct native_path device;
    if (how == OS_WAITING && native_path_or_device(path, &device) == 0 && device.is_device)
        return native_open(&device, GENERIC_READ, SHARE_ALL, OPEN_EXISTING, 0, file);
    int error = path_open(path, GENERIC_READ, OPEN_EXISTING, 0, file);
    if (!error && how == OS_WITHOUT_LINKS && (error = compare_with_disk(path, *file))) {
        os_close(*file);
        *file = -1;
    }
    return error;
}

static DWORD step_bytes(size_t bytes)
{
    return bytes < LARGEST_STEP_BYTES ? (DWORD)bytes : LARGEST_STEP_BYTES;
}

static OVERLAPPED place_at(uint64_t offset)
{
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

static int read_from(int file, OVERLAPPED *place, void *data, size_t bytes, size_t *got)
{
    DWORD count = 0;
    bool is_read = ReadFile(handle_of(file), data, step_bytes(bytes), &count, place) ||
                   GetLastError() == ERROR_HANDLE_EOF || GetLastError() == ERROR_BROKEN_PIPE;
    *got = count;
    int error = error_unless(is_read);
    return error && os_open_status(file).kind == OS_FOLDER ? EISDIR : error;
}

int os_read(int file, void *data, size_t bytes, size_t *got)
{
    return read_from(file, NULL, data, bytes, got);
}

int os_read_at(int file, uint64_t offset, void *data, size_t bytes, size_t *got)
{
    OVERLAPPED place = place_at(offset);
    return read_from(file, &place, data, bytes, got);
}

int os_open_to_update(const char *path, int *file)
{
    return path_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, FILE_FLAG_OPEN_REPARSE_POINT,
                     file);
}

int os_write_at(int file, uint64_t offset, const void *data, size_t bytes)
{
    DWORD count;
    for (size_t done = 0; done < bytes; done += count) {
        OVERLAPPED place = place_at(offset + done);
        if (!WriteFile(handle_of(file), (const char *)data + done, step_bytes(bytes - done), &count,
                       &place))
            return last_error();
    }
    return 0;
}

void os_touch(int file)
{
    char path[OS_PATH_BYTES];
    int writable;
    if (path_of_handle(handle_of(file), path) != 0 ||
        path_open(path, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING, 0, &writable) != 0)
        return;
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    SetFileTime(handle_of(writable), NULL, NULL, &now);
    os_close(writable);
}
