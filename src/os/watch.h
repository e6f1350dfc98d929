/* Tells what changes in some folders. Only os_watch_wake may be called from a second thread. */
#ifndef TERRAC_OS_WATCH_H
#define TERRAC_OS_WATCH_H

#include <stdbool.h>

struct os_watch;

struct os_change {
    int folder;       /* negative if the system lost track, so that anything may have changed */
    const char *name; /* in that folder, until the next call; NULL if the folder itself went away */
    bool is_folder;   /* the name is, or may have been, a folder's */
};

/* These two give 0 or errno's value. A watch that can hear no folder still opens, and wakes. */
int os_watch_open(struct os_watch **watch);
/* Does not reach into subfolders. A folder keeps its number, and a new one gets a higher one.
 * ENOENT stands for any fault of the path itself, and other errors for a limit of the system. */
int os_watch_add(struct os_watch *watch, const char *path, int *folder);
/* Says which limit an error of os_watch_add stands for, and how to raise it. */
const char *os_watch_error_text(int error);
void os_watch_close(struct os_watch *watch);

/* Waits for a change, or for os_watch_wake, which counts even if it came before the wait. */
void os_watch_wait(struct os_watch *watch);
void os_watch_wake(struct os_watch *watch);
/* Takes the next change. False if none comes in that time. */
bool os_watch_next(struct os_watch *watch, int timeout_ms, struct os_change *change);

#endif
