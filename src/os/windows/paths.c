#include "os/paths.h"

#include "os/windows/native.h"

#include <stdio.h>
#include <string.h>

static bool is_slash(char letter)
{
    return letter == '/' || letter == '\\';
}

bool os_names_server(const char *path)
{
    return is_slash(path[0]) && is_slash(path[1]);
}

static size_t skip_part(const char *path, size_t start)
{
    size_t end = start + strcspn(path + start, "/\\");
    return end + (path[end] != '\0');
}

size_t os_root_bytes(const char *path)
{
    if (os_names_server(path))
        return skip_part(path, skip_part(path, strlen("//")));
    return path[0] && path[1] == ':' && path[2] == '/' ? strlen("C:/") : path[0] == '/';
}

const char *os_typed_path(const char *typed, char room[OS_PATH_BYTES])
{
    if (strlen(typed) >= OS_PATH_BYTES)
        return typed;
    const char *rest = typed;
    const char *start = "";
    if (strncmp(typed, "\\\\?\\UNC\\", strlen("\\\\?\\UNC\\")) == 0) {
        rest += strlen("\\\\?\\UNC");
        start = "/";
    } else if (strncmp(typed, "\\\\?\\", strlen("\\\\?\\")) == 0 && typed[4] && typed[5] == ':') {
        rest += strlen("\\\\?\\");
    }
    snprintf(room, OS_PATH_BYTES, "%s%s", start, rest);
    /* No name has a quote. It is what the C runtime makes of the end of "My Maps\". */
    for (char *letter = room; *letter; letter++)
        if (*letter == '\\' || (*letter == '"' && !letter[1]))
            *letter = '/';
    return room;
}

static bool read_variable(const char *name, wchar_t value[OS_PATH_BYTES])
{
    /* Documents is often moved, as OneDrive does. */
    static const struct {
        const char *name;
        const wchar_t *key, *value;
    } registered[] = {
        {"Documents", L"Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\User Shell Folders",
         L"Personal"},
        {"SteamPath", L"Software\\Valve\\Steam", L"SteamPath"},
    };
    DWORD bytes = OS_PATH_BYTES * sizeof *value;
    for (size_t i = 0; i < ARRAYSIZE(registered); i++)
        if (strcmp(name, registered[i].name) == 0)
            return RegGetValueW(HKEY_CURRENT_USER, registered[i].key, registered[i].value,
                                RRF_RT_REG_SZ, NULL, value, &bytes) == ERROR_SUCCESS;
    wchar_t wide_name[MAX_PATH];
    DWORD length = widen(name, wide_name, MAX_PATH)
                       ? GetEnvironmentVariableW(wide_name, value, OS_PATH_BYTES)
                       : 0;
    return length && length < OS_PATH_BYTES;
}

const char *os_path_variable(const char *name, char room[OS_PATH_BYTES])
{
    wchar_t value[OS_PATH_BYTES];
    return read_variable(name, value) && value[0] && !path_from_native(value, room) ? room : NULL;
}
