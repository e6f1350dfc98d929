/* The process and its surroundings. A function that returns `int` gives 0 or errno's value. */
#ifndef TERRAC_OS_SYSTEM_H
#define TERRAC_OS_SYSTEM_H

#include "os/files.h"

/* For programs, and not for the library: sets up signals and the heap. */
void os_begin_program(void);
/* Has another thread call `clean` before Ctrl-C, or a request to end, ends the process. Call it
 * once. It does nothing without os_begin_program, since a host's signals are the host's. */
void os_before_interruption(void (*clean)(void));

/* Windows has no os_exchange, and moves no folder in which a file is open. */
#ifdef _WIN32
enum { OS_MAY_SWAP_FOLDERS = false };
#else
enum { OS_MAY_SWAP_FOLDERS = true };
#endif

/* The cores that this process may use. */
unsigned os_cores(void);
/* A clock that never goes back. */
int64_t os_clock_ns(void);
static inline uint64_t os_clock_ms(void)
{
    return (uint64_t)os_clock_ns() / 1000000;
}

uint32_t os_random(void);

bool os_is_terminal(int file);
/* 0 if that is unknown. */
unsigned os_terminal_columns(int file);

/* Whether a click or a drop on its icon started the program, so that nobody reads what it prints.
 */
#ifdef _WIN32
bool os_is_launched_by_desktop(void);
#else
#define os_is_launched_by_desktop() false
#endif

const char *os_program_file(void);
/* The file that holds this code: the program, or the shared library. */
const char *os_own_file(void);
/* Where this user's programs keep their caches. False if there is no such place. */
bool os_cache_folder(char folder[OS_PATH_BYTES]);

/* These search PATH. `words` ends with NULL. The first does not wait for the program. */
int os_start_program(char *const *words);
/* Returns only if it fails. */
int os_become_program(const char *program, char *const *words);

/* Finds a function in a shared library, which then stays loaded. NULL, with a cause, on failure. */
void *os_library_function(const char *library, const char *name, const char **cause);

/* Whether `text` matches a shell's pattern, in which * also matches a slash. */
bool os_glob_matches(const char *pattern, const char *text);
/* strtod and strtof with a decimal point, whatever locale a host program has set. */
double os_read_double(const char *text, char **end);
float os_read_float(const char *text);

#endif
