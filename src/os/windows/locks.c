/* Windows cannot lock a folder, so a lock is a mutex that is named after the folder's number. The
 * system frees it when its holder dies. It does not reach other machines. */
#include "os/threads.h"
#include "os/windows/native.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct lock {
    int file;
    HANDLE mutex;
    struct lock *next;
};

static os_mutex guard = OS_MUTEX_INIT;
static struct lock *held;

void os_lock(int file)
{
    struct os_status status = os_open_status(file);
    char name[64];
    snprintf(name, sizeof name, "Global\\terrac-%" PRIx64 "-%" PRIx64, status.device,
             status.number);
    struct lock *lock = malloc(sizeof *lock);
    HANDLE mutex = lock ? CreateMutexA(NULL, FALSE, name) : NULL;
    if (!mutex) {
        free(lock);
        return;
    }
    WaitForSingleObject(mutex, INFINITE);
    os_mutex_lock(&guard);
    *lock = (struct lock){file, mutex, held};
    held = lock;
    os_mutex_unlock(&guard);
}

static struct lock *take_lock_of(int file)
{
    os_mutex_lock(&guard);
    struct lock **link = &held;
    while (*link && (*link)->file != file)
        link = &(*link)->next;
    struct lock *lock = *link;
    if (lock)
        *link = lock->next;
    os_mutex_unlock(&guard);
    return lock;
}

void os_close(int file)
{
    struct lock *lock = take_lock_of(file);
    if (lock) {
        ReleaseMutex(lock->mutex);
        CloseHandle(lock->mutex);
        free(lock);
    }
    CloseHandle(handle_of(file));
}

/* The claim is simply to be the file's only writer. */
int os_claim(const char *path, int *file)
{
    struct native_path native;
    *file = -1;
    int error = native_path(path, &native);
    return error ? error
                 : native_open(&native, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                               OPEN_ALWAYS, FILE_FLAG_OPEN_REPARSE_POINT, file);
}
