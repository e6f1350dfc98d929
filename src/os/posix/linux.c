/* Linux's own calls. An older kernel may refuse some, and each caller then has another way. */
#include "os/posix/flavour.h"
#include "os/system.h"

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* These are the kernel's values, for which musl has no header. */
enum { NO_SYMBOLIC_LINKS = 4, EXCHANGE_NAMES = 2 };

int flavour_open_without_links(const char *path, int flags)
{
    struct {
        uint64_t flags, mode, resolve;
    } how = {.flags = (unsigned)flags, .resolve = NO_SYMBOLIC_LINKS};
    return (int)syscall(SYS_openat2, AT_FDCWD, path, &how, sizeof how);
}

int flavour_open_nameless(const char *folder)
{
    /* Without /proc, it could never be named. */
    if (access("/proc/self/fd", X_OK) != 0)
        return -1;
    return open(folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
}

int flavour_name(int file, const char *path)
{
    char open_file[64];
    snprintf(open_file, sizeof open_file, "/proc/self/fd/%d", file);
    return linkat(AT_FDCWD, open_file, AT_FDCWD, path, AT_SYMLINK_FOLLOW);
}

/* A short run spends much of its time in page faults. So keep what is freed, in one heap, and ask
 * for that heap in huge pages. */
void flavour_prepare_heap(void)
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

unsigned os_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : 1;
}

int os_exchange(const char *first, const char *second)
{
    return syscall(SYS_renameat2, AT_FDCWD, first, AT_FDCWD, second, EXCHANGE_NAMES) ? errno : 0;
}

const char *os_program_file(void)
{
    return "/proc/self/exe";
}
