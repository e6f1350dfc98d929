#include "os/system.h"

#include "os/posix/flavour.h"
#include "os/posix/signals.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <locale.h>
#include <pthread.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef HAVE_XLOCALE_H
#include <xlocale.h>
#endif

extern char **environ;

static locale_t plain_locale;

void os_begin_program(void)
{
    signals_begin_program();
    flavour_prepare_heap();
}

int64_t os_clock_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

uint32_t os_random(void)
{
    uint32_t bits = (uint32_t)os_clock_ns();
    int file;
    size_t got;
    if (os_open("/dev/urandom", OS_WAITING, &file) == 0) {
        os_read(file, &bits, sizeof bits, &got);
        os_close(file);
    }
    return bits;
}

bool os_is_terminal(int file)
{
    return isatty(file);
}

unsigned os_terminal_columns(int file)
{
    struct winsize window;
    return ioctl(file, TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

const char *os_own_file(void)
{
    Dl_info holder;
    const char *name = dladdr(&plain_locale, &holder) ? holder.dli_fname : NULL;
    const char *slash = name ? strrchr(name, '/') : NULL;
    return name && strstr(slash ? slash : name, ".so") ? name : os_program_file();
}

bool os_cache_folder(char folder[OS_PATH_BYTES])
{
    const char *chosen = getenv("XDG_CACHE_HOME");
    bool is_chosen = chosen && chosen[0] == '/'; /* XDG says to ignore a relative one */
    const char *start = is_chosen ? chosen : getenv("HOME");
    return start && start[0] == '/' &&
           snprintf(folder, OS_PATH_BYTES, "%s%s", start, is_chosen ? "" : "/.cache") <
               OS_PATH_BYTES;
}

int os_start_program(char *const *words)
{
    /* Collects the programs that have ended since the last time. */
    while (waitpid(-1, NULL, WNOHANG) > 0) {
    }
    pid_t child;
    return posix_spawnp(&child, words[0], NULL, NULL, words, environ);
}

int os_become_program(const char *program, char *const *words)
{
    execvp(program, words);
    return errno;
}

static void *open_library(const char *library)
{
#ifdef __APPLE__ /* There, libwebp.so.7 is libwebp.7.dylib. */
    char renamed[OS_PATH_BYTES];
    const char *ending = strstr(library, ".so.");
    if (ending) {
        snprintf(renamed, sizeof renamed, "%.*s%s.dylib", (int)(ending - library), library,
                 ending + strlen(".so"));
        library = renamed;
    }
#endif
    return dlopen(library, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
}

void *os_library_function(const char *library, const char *name, const char **cause)
{
    void *handle = open_library(library);
    void *function = handle ? dlsym(handle, name) : NULL;
    *cause = function ? NULL : dlerror();
    return function;
}

bool os_glob_matches(const char *pattern, const char *text)
{
    return fnmatch(pattern, text, 0) == 0;
}

static void make_plain_locale(void)
{
    plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

/* For this thread alone. Gives the locale that it had. */
static locale_t use_plain_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_plain_locale);
    return uselocale(plain_locale);
}

double os_read_double(const char *text, char **end)
{
    locale_t before = use_plain_locale();
    double value = strtod(text, end);
    uselocale(before);
    return value;
}

float os_read_float(const char *text)
{
    locale_t before = use_plain_locale();
    float value = strtof(text, NULL);
    uselocale(before);
    return value;
}
