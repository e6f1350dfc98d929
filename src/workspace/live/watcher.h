/* Tells when files change. It watches their folders, since many editors save by putting a new file
 * in the old one's place. */
#ifndef TERRAC_WORKSPACE_LIVE_WATCHER_H
#define TERRAC_WORKSPACE_LIVE_WATCHER_H

#include "base/names.h"
#include "base/report.h"
#include "os/watch.h"

/* What a change calls for, as bits. */
enum { CHANGED_RULES = 1, CHANGED_MAP = 2 };

enum folder_content { FOLDER_OF_WML, FOLDER_OF_IMAGES };

struct watcher {
    struct os_watch *watch;
    int newest_watch;  /* rises when a folder is first watched */
    int error;         /* the last reason why a folder could not be watched, or 0 */
    struct names keys; /* each is a watched folder's number, followed by a name in that folder */
    ARRAY(unsigned) changes; /* by key: what a change to that name calls for */
};

/* Close it after a failure too. */
bool watcher_open(struct watcher *watcher, const struct reporter *reporter);
void watcher_close(struct watcher *watcher);

/* The path need not exist, nor its folder. */
void watcher_add_path(struct watcher *watcher, const char *path, unsigned change);
/* Any file of that kind in a folder, and for images in the folders under it, changes the rules. */
void watcher_add_folder(struct watcher *watcher, const char *path, enum folder_content content);

/* What has changed since the last call. It does not wait. */
unsigned watcher_read(struct watcher *watcher);
/* The same, but waits for a change, and for it to end, or for os_watch_wake. */
unsigned watcher_wait(struct watcher *watcher);

#endif
