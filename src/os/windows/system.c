#include "os/system.h"

#include "os/paths.h"
#include "os/threads.h"
#include "os/windows/native.h"

#include <locale.h>
#include <ntsecapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

unsigned os_cores(void)
{
    DWORD_PTR ours;
    DWORD_PTR all;
    return GetProcessAffinityMask(GetCurrentProcess(), &ours, &all) && ours
               ? (unsigned)__builtin_popcountll(ours)
               : (unsigned)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

int64_t os_clock_ns(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * NS_PER_SECOND +
           ticks.QuadPart % rate.QuadPart * NS_PER_SECOND / rate.QuadPart;
}

uint32_t os_random(void)
{
    uint32_t bits;
    return RtlGenRandom(&bits, sizeof bits) ? bits : (uint32_t)os_clock_ns();
}

static struct {
    pthread_once_t once;
    char program[OS_PATH_BYTES], own[OS_PATH_BYTES]; /* empty if unknown */
} files = {.once = PTHREAD_ONCE_INIT};

static void find_file_of(HMODULE module, char path[OS_PATH_BYTES])
{
    wchar_t native[OS_PATH_BYTES];
    DWORD length = GetModuleFileNameW(module, native, OS_PATH_BYTES);
    if (length && length < OS_PATH_BYTES)
        path_from_native(native, path);
}

static void find_files(void)
{
    HMODULE own = NULL;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                           GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       (const void *)&files, &own);
    find_file_of(NULL, files.program);
    find_file_of(own, files.own);
}

const char *os_program_file(void)
{
    pthread_once(&files.once, find_files);
    return files.program;
}

const char *os_own_file(void)
{
    pthread_once(&files.once, find_files);
    return files.own;
}

bool os_cache_folder(char folder[OS_PATH_BYTES])
{
    return (os_path_variable("XDG_CACHE_HOME", folder) && os_root_bytes(folder)) ||
           (os_path_variable("LOCALAPPDATA", folder) && os_root_bytes(folder));
}

/* Ours lie beside our own file, which need not be where a host program is. */
static HMODULE load_library(const char *library)
{
    char path[OS_PATH_BYTES];
    struct native_path native;
    HMODULE module = NULL;
    if (snprintf(path, sizeof path, "%s/../%s", os_own_file(), library) < OS_PATH_BYTES &&
        native_path(path, &native) == 0)
        module = LoadLibraryExW(native.text, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    return module ? module : LoadLibraryA(library);
}

void *os_library_function(const char *library, const char *name, const char **cause)
{
    HMODULE module = GetModuleHandleA(library);
    if (!module)
        module = load_library(library);
    void *function = module ? (void *)GetProcAddress(module, name) : NULL;
    *cause = function ? NULL
             : module ? "it is of another version"
                      : "it, or a library that it needs, is neither beside terrac nor on PATH";
    return function;
}

/* MinGW's strtod rounds as glibc's does, which Microsoft's does not. But it takes no locale, so it
 * gets a copy of the number with the host's own decimal point. */
enum { LONGEST_NUMBER_BYTES = 512 };

static void localize(const char *text, char copy[LONGEST_NUMBER_BYTES])
{
    char point = localeconv()->decimal_point[0];
    size_t i = 0;
    for (; text[i] && i < LONGEST_NUMBER_BYTES - 1; i++)
        copy[i] = (char)(text[i] == '.' ? point : text[i] == point ? '\0' : text[i]);
    copy[i] = '\0';
}

double os_read_double(const char *text, char **end)
{
    char copy[LONGEST_NUMBER_BYTES];
    char *copy_end;
    localize(text, copy);
    double number = __mingw_strtod(copy, &copy_end);
    if (end)
        *end = (char *)text + (copy_end - copy);
    return number;
}

float os_read_float(const char *text)
{
    char copy[LONGEST_NUMBER_BYTES];
    localize(text, copy);
    return __mingw_strtof(copy, NULL);
}
