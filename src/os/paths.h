/* How this system names things. An absolute path starts with a root: "/", and on Windows also "C:/"
 * or "//server/share/". */
#ifndef TERRAC_OS_PATHS_H
#define TERRAC_OS_PATHS_H

#include "os/files.h"

#ifdef _WIN32
#define OS_PATHS_FUNCTION
#else
#define OS_PATHS_FUNCTION static inline
#endif

/* 0 for a relative path. */
OS_PATHS_FUNCTION size_t os_root_bytes(const char *path);
/* Whether a mere look at this path would call another machine. */
OS_PATHS_FUNCTION bool os_names_server(const char *path);
/* A path as a user or a host program wrote it, in our form. Gives `typed` or `room`. */
OS_PATHS_FUNCTION const char *os_typed_path(const char *typed, char room[OS_PATH_BYTES]);
/* The path in a variable of the environment, or NULL if that is unset or empty. Windows also knows
 * "Documents" and "SteamPath", which are in its registry. */
OS_PATHS_FUNCTION const char *os_path_variable(const char *name, char room[OS_PATH_BYTES]);
/* Does to a path on the command line what a Unix shell has done already: visits each match of its
 * wildcards in byte order, or a path without any as it is. Gives ENOENT for no match, or the error
 * of a visit.
 */
OS_PATHS_FUNCTION int os_expand(const char *path, int (*visit)(void *context, const char *path),
                                void *context);

#ifdef _WIN32

enum { OS_IGNORES_CASE = true };
#define OS_PROGRAM_ENDING ".exe"
#define OS_USUAL_EDITOR "notepad"
#define OS_LIBRARY(name, version) "lib" name "-" version ".dll"
#define OS_SDL_LIBRARY(name) name ".dll"

#else

#include <stdlib.h>

enum { OS_IGNORES_CASE = false };
#define OS_PROGRAM_ENDING ""
#define OS_USUAL_EDITOR NULL
#define OS_LIBRARY(name, version) "lib" name ".so." version
#define OS_SDL_LIBRARY(name) OS_LIBRARY(name "-2.0", "0")

static inline size_t os_root_bytes(const char *path)
{
    return path[0] == '/';
}

static inline bool os_names_server(const char *path)
{
    (void)path;
    return false;
}

/* NOLINTBEGIN(readability-non-const-parameter): Windows writes to `room`. */
static inline const char *os_typed_path(const char *typed, char room[OS_PATH_BYTES])
{
    (void)room;
    return typed;
}

static inline const char *os_path_variable(const char *name, char room[OS_PATH_BYTES])
{
    (void)room;
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}
/* NOLINTEND(readability-non-const-parameter) */

static inline int os_expand(const char *path, int (*visit)(void *context, const char *path),
                            void *context)
{
    return visit(context, path);
}

#endif
#endif
