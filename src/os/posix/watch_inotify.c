#include "os/posix/doorbell.h"
#include "os/watch.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

enum {
    EVENTS = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE | IN_CREATE | IN_ATTRIB |
             IN_MOVE_SELF | IN_DELETE_SELF | IN_ONLYDIR,
};

struct os_watch {
    struct doorbell doorbell;
    int inotify;
    int error;          /* why `inotify` is negative */
    ssize_t next, size; /* in `events` */
    _Alignas(struct inotify_event) char events[1 << 14];
};

int os_watch_open(struct os_watch **watch)
{
    struct doorbell doorbell;
    int error = doorbell_open(&doorbell);
    if (error)
        return error;
    if (!(*watch = malloc(sizeof **watch))) {
        doorbell_close(doorbell);
        return ENOMEM;
    }
    int inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    **watch = (struct os_watch){doorbell, inotify, .error = errno};
    return 0;
}

int os_watch_add(struct os_watch *watch, const char *path, int *folder)
{
    if (watch->inotify < 0)
        return watch->error;
    *folder = inotify_add_watch(watch->inotify, path, EVENTS);
    return *folder >= 0 ? 0 : errno == ENOSPC || errno == ENOMEM ? errno : ENOENT;
}

const char *os_watch_error_text(int error)
{
    /* The usual texts of these two speak of a full disk, and of open files. */
    if (error == ENOSPC)
        return "inotify's limit on watches is reached; raise fs.inotify.max_user_watches";
    if (error == EMFILE)
        return "inotify's limit on programs is reached; raise fs.inotify.max_user_instances";
    return strerror(error);
}

void os_watch_close(struct os_watch *watch)
{
    if (!watch)
        return;
    if (watch->inotify >= 0)
        close(watch->inotify);
    doorbell_close(watch->doorbell);
    free(watch);
}

void os_watch_wait(struct os_watch *watch)
{
    struct pollfd waits[] = {{watch->inotify, POLLIN, 0}, {watch->doorbell.heard, POLLIN, 0}};
    poll(waits, 2, watch->next < watch->size ? 0 : -1);
    doorbell_wait(watch->doorbell, 0);
}

void os_watch_wake(struct os_watch *watch)
{
    doorbell_ring(watch->doorbell);
}

bool os_watch_next(struct os_watch *watch, int timeout_ms, struct os_change *change)
{
    for (;;) {
        if (watch->next >= watch->size) {
            if (poll(&(struct pollfd){watch->inotify, POLLIN, 0}, 1, timeout_ms) <= 0)
                return false;
            watch->next = 0;
            watch->size = read(watch->inotify, watch->events, sizeof watch->events);
            if (watch->size <= 0)
                return false;
        }
        const struct inotify_event *event = (const void *)(watch->events + watch->next);
        watch->next += (ssize_t)(sizeof *event + event->len);
        *change =
            (struct os_change){event->wd, event->len ? event->name : NULL, event->mask & IN_ISDIR};
        if (event->len || event->mask & (IN_MOVE_SELF | IN_DELETE_SELF | IN_Q_OVERFLOW))
            return true;
    }
}
