/* Between our forms and those of Windows: paths, open files and errors. */
#ifndef TERRAC_OS_WINDOWS_NATIVE_H
#define TERRAC_OS_WINDOWS_NATIVE_H

#include "os/files.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* As on Unix, having a file open keeps nobody from changing, moving or removing it. */
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* Absolute, and after the prefix \\?\, which lifts the limit of 260 characters. */
struct native_path {
    wchar_t text[OS_PATH_BYTES + 8];
    bool is_device; /* such as NUL, CON or a named pipe, which have the prefix \\.\ instead */
};

/* A path that names an alternate stream gives ENOENT. */
int native_path_or_device(const char *path, struct native_path *native);
/* So does a device, here. */
int native_path(const char *path, struct native_path *native);
/* The way back. It takes a path with or without a prefix. */
int path_from_native(const wchar_t *native, char path[OS_PATH_BYTES]);
/* Where an open file really is, as the disk spells it. */
int path_of_handle(HANDLE handle, char path[OS_PATH_BYTES]);

/* False if it does not fit, or is not UTF-8. `room` counts the terminator. */
bool widen(const char *text, wchar_t *wide, size_t room);
/* `length` is -1 for a text with a terminator. The result always has one. */
bool narrow(const wchar_t *wide, int length, char *text, size_t room);

/* GetLastError, as one of errno's values. */
int last_error(void);

static inline int error_unless(BOOL has_succeeded)
{
    return has_succeeded ? 0 : last_error();
}

/* Editors and virus scanners hold a file for a moment. This waits a little and gives true if the
 * last error may be of that kind, until `tries`, which starts at 0, has run out. */
bool is_worth_retrying(int *tries);

/* A handle fits an int and is a multiple of 4, so it never looks like a standard stream. */
HANDLE handle_of(int file);
/* CreateFile, for folders too. On failure `file` is -1. */
int native_open(const struct native_path *path, DWORD access, DWORD sharing, DWORD disposition,
                DWORD flags, int *file);
/* native_path and native_open, with SHARE_ALL. */
int path_open(const char *path, DWORD access, DWORD disposition, DWORD flags, int *file);

#endif
