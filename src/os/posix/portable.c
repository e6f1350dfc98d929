/* For systems without Linux's own calls. What POSIX cannot do is refused, and each caller has
 * another way. */
#include "os/posix/flavour.h"
#include "os/system.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char program_file[OS_PATH_BYTES];

static int refuse(void)
{
    errno = ENOSYS;
    return -1;
}

int flavour_open_without_links(const char *path, int flags)
{
    (void)path, (void)flags;
    return refuse();
}

int flavour_open_nameless(const char *folder)
{
    (void)folder;
    return refuse();
}

int flavour_name(int file, const char *path)
{
    (void)file, (void)path;
    return refuse();
}

void flavour_prepare_heap(void)
{
}

unsigned os_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (unsigned)cores : 1;
}

int os_exchange(const char *first, const char *second)
{
    (void)first, (void)second;
    return ENOSYS;
}

static bool take_if_program(const char *path)
{
    if (os_status(path).kind == OS_FILE && access(path, X_OK) == 0 &&
        os_resolve(path, program_file) == 0)
        return true;
    program_file[0] = '\0';
    return false;
}

static void search_path(const char *name)
{
    for (const char *folder = getenv("PATH"); folder;) {
        int length = (int)strcspn(folder, ":");
        char path[OS_PATH_BYTES];
        /* An empty entry stands for the current folder. */
        if (snprintf(path, sizeof path, "%.*s%s%s", length, folder, length ? "/" : "", name) <
                OS_PATH_BYTES &&
            take_if_program(path))
            return;
        folder = folder[length] ? folder + length + 1 : NULL;
    }
}

/* The loader knows the program by its path, or else by the name with which it was started. */
static void find_program(void)
{
    Dl_info holder;
    if (!dladdr(program_file, &holder) || !holder.dli_fname)
        return;
    if (strchr(holder.dli_fname, '/'))
        take_if_program(holder.dli_fname);
    else
        search_path(holder.dli_fname);
}

const char *os_program_file(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_program);
    return program_file;
}
