#include "os/system.h"

#include "os/posix/signals.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <locale.h>
#include <malloc.h>
#include <sched.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char program_file[] = "/proc/self/exe";

/* A short run spends much of its time in page faults. So keep what is freed, in one heap, and ask
 * for that heap in huge pages. */
static void prepare_heap(void)
{
#ifdef __GLIBC__
    enum { HUGE_PAGE_BYTES = 2 << 20, HEAP_BYTES = 96 << 20, LARGEST_IN_HEAP_BYTES = 16 << 20 };
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, LARGEST_IN_HEAP_BYTES);
    mallopt(M_TOP_PAD, HEAP_BYTES);
    char *start = sbrk(0);
    void *volatile first = malloc(HUGE_PAGE_BYTES);
    char *end = sbrk(0);
    start += -(uintptr_t)start % HUGE_PAGE_BYTES;
    if (start < end)
        madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
    free(first);
#endif
}

void os_begin_program(void)
{
    signals_begin_program();
    prepare_heap();
}

unsigned os_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : 1;
}

int64_t os_clock_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

uint32_t os_random(void)
{
    uint32_t bits;
    return getrandom(&bits, sizeof bits, 0) == sizeof bits ? bits : (uint32_t)os_clock_ns();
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

const char *os_program_file(void)
{
    return program_file;
}

const char *os_own_file(void)
{
    Dl_info holder;
    const char *name = dladdr(program_file, &holder) ? holder.dli_fname : NULL;
    const char *slash = name ? strrchr(name, '/') : NULL;
    return name && strstr(slash ? slash : name, ".so") ? name : program_file;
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

void *os_library_function(const char *library, const char *name, const char **cause)
{
    void *handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    void *function = handle ? dlsym(handle, name) : NULL;
    *cause = function ? NULL : dlerror();
    return function;
}

bool os_glob_matches(const char *pattern, const char *text)
{
    return fnmatch(pattern, text, 0) == 0;
}

/* glibc and musl give this locale without allocating, so it cannot fail and needs no freeing. */
static locale_t plain_locale(void)
{
    return newlocale(LC_ALL_MASK, "C", NULL);
}

double os_read_double(const char *text, char **end)
{
    return strtod_l(text, end, plain_locale());
}

float os_read_float(const char *text)
{
    return strtof_l(text, NULL, plain_locale());
}
