#include "viewer/watcher.h"

#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <unistd.h>

enum {
    EVENTS = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE | IN_CREATE | IN_ATTRIB |
             IN_MOVE_SELF | IN_DELETE_SELF | IN_ONLYDIR,
    DEEPEST_IMAGE_FOLDER = 16,
};

/* Keys for a whole folder. No file has such a name. */
static const char *const content_keys[] = {[FOLDER_OF_WML] = "/wml", [FOLDER_OF_IMAGES] = "/image"};
#define SELF_KEY "/self"

struct key {
    char bytes[sizeof(int) + NAME_MAX];
    size_t size;
};

static struct key key_of(int watch, const char *name)
{
    size_t length = strnlen(name, NAME_MAX);
    struct key key = {.size = sizeof watch + length};
    memcpy(key.bytes, &watch, sizeof watch);
    memcpy(key.bytes + sizeof watch, name, length);
    return key;
}

void watcher_open(struct watcher *watcher)
{
    *watcher = (struct watcher){.descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    if (watcher->descriptor < 0)
        watcher->error = errno;
}

void watcher_close(struct watcher *watcher)
{
    if (watcher->descriptor >= 0)
        close(watcher->descriptor);
    names_release(&watcher->keys);
    free(watcher->changes.items);
}

static void remember(struct watcher *watcher, int watch, const char *name, unsigned change)
{
    struct key key = key_of(watch, name);
    uint32_t number = ARRAY_RESERVE(&watcher->changes, 1)
                          ? names_intern(&watcher->keys, (struct slice){key.bytes, key.size})
                          : NO_NAME;
    if (number == NO_NAME)
        watcher->error = ENOMEM;
    else if (number == watcher->changes.count)
        watcher->changes.items[watcher->changes.count++] = change;
    else
        watcher->changes.items[number] |= change;
}

static unsigned recall(const struct watcher *watcher, int watch, const char *name)
{
    struct key key = key_of(watch, name);
    uint32_t number = names_find(&watcher->keys, (struct slice){key.bytes, key.size});
    return number == NO_NAME ? 0 : watcher->changes.items[number];
}

/* The watch's number, or -1. */
static int watch_folder(struct watcher *watcher, const char *path, const char *name,
                        unsigned change)
{
    if (watcher->descriptor < 0)
        return -1;
    int watch = inotify_add_watch(watcher->descriptor, path, EVENTS);
    if (watch < 0) {
        if (errno == ENOSPC || errno == ENOMEM)
            watcher->error = errno;
        return -1;
    }
    if (watch > watcher->newest_watch)
        watcher->newest_watch = watch;
    remember(watcher, watch, name, change);
    remember(watcher, watch, SELF_KEY, change);
    return watch;
}

/* Climbs to the nearest folder that exists. */
static void watch_name(struct watcher *watcher, const char *path, unsigned change)
{
    char rest[PATH_MAX];
    if ((size_t)snprintf(rest, sizeof rest, "%s%s", path[0] == '/' ? "" : "./", path) >=
        sizeof rest)
        return;
    for (char *slash = strrchr(rest, '/'); slash; slash = strrchr(rest, '/')) {
        *slash = '\0';
        if (slash[1] && watch_folder(watcher, rest[0] ? rest : "/", slash + 1, change) >= 0)
            return;
    }
}

void watcher_add_path(struct watcher *watcher, const char *path, unsigned change)
{
    watch_name(watcher, path, change);
    struct stat status;
    char target[PATH_MAX];
    if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode) && realpath(path, target))
        watch_name(watcher, target, change);
}

static void watch_images(struct watcher *watcher, const char *path, int depth)
{
    if (watch_folder(watcher, path, content_keys[FOLDER_OF_IMAGES], CHANGED_RULES) < 0)
        return;
    DIR *folder = depth < DEEPEST_IMAGE_FOLDER ? opendir(path) : NULL;
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        char inner[PATH_MAX];
        if (entry->d_type == DT_REG || entry->d_name[0] == '.' ||
            (size_t)snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name) >= sizeof inner)
            continue;
        if (entry->d_type == DT_LNK)
            watcher_add_path(watcher, inner, CHANGED_RULES);
        /* A link is not followed further down, since it may lead round in a circle. */
        watch_images(watcher, inner, entry->d_type == DT_LNK ? DEEPEST_IMAGE_FOLDER : depth + 1);
    }
    closedir(folder);
}

void watcher_add_folder(struct watcher *watcher, const char *path, enum folder_content content)
{
    if (content == FOLDER_OF_IMAGES)
        watch_images(watcher, path, 0);
    else
        watch_folder(watcher, path, content_keys[content], CHANGED_RULES);
}

static bool is_image_name(const char *name)
{
    return path_has_ending(name, ".png") || path_has_ending(name, ".webp") ||
           path_has_ending(name, ".jpg") || path_has_ending(name, ".jpeg");
}

static unsigned change_of(const struct watcher *watcher, const struct inotify_event *event)
{
    if (event->mask & IN_Q_OVERFLOW)
        return CHANGED_RULES | CHANGED_MAP;
    if (event->mask & (IN_MOVE_SELF | IN_DELETE_SELF))
        return recall(watcher, event->wd, SELF_KEY);
    if (!event->len)
        return 0;
    unsigned change = recall(watcher, event->wd, event->name);
    if (event->name[0] == '.')
        return change;
    bool is_folder = event->mask & IN_ISDIR;
    if (is_folder || path_has_ending(event->name, ".cfg"))
        change |= recall(watcher, event->wd, content_keys[FOLDER_OF_WML]);
    if (is_folder || is_image_name(event->name))
        change |= recall(watcher, event->wd, content_keys[FOLDER_OF_IMAGES]);
    return change;
}

unsigned watcher_read(struct watcher *watcher)
{
    _Alignas(struct inotify_event) char events[1 << 14];
    unsigned change = 0;
    for (ssize_t size; (size = read(watcher->descriptor, events, sizeof events)) > 0;) {
        for (const char *next = events; next < events + size;) {
            const struct inotify_event *event = (const void *)next;
            change |= change_of(watcher, event);
            next += sizeof *event + event->len;
        }
    }
    return change;
}
