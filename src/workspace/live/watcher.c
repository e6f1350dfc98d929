#include "workspace/live/watcher.h"

#include "base/disk/files.h"
#include "image/finder.h"
#include "os/system.h"

#include <stdio.h>

enum { DEEPEST_IMAGE_FOLDER = 16, LONGEST_NAME_BYTES = 255 };

/* One save is a burst of changes. A burst that never ends must not put off the reload for ever. */
enum { QUIET_MS = 8, LONGEST_BURST_MS = 320 };

/* These stand for every file of a kind in a folder, and for the folder itself. The slash keeps them
 * apart from real names. */
static const char *const content_keys[] = {[FOLDER_OF_WML] = "/wml", [FOLDER_OF_IMAGES] = "/image"};
#define SELF_KEY "/self"

struct key {
    char bytes[sizeof(int) + LONGEST_NAME_BYTES];
    size_t size;
};

static struct key key_of(int watch, const char *name)
{
    size_t length = strnlen(name, LONGEST_NAME_BYTES);
    struct key key = {.size = sizeof watch + length};
    memcpy(key.bytes, &watch, sizeof watch);
    memcpy(key.bytes + sizeof watch, name, length);
    return key;
}

bool watcher_open(struct watcher *watcher, const struct reporter *reporter)
{
    *watcher = (struct watcher){0};
    int error = os_watch_open(&watcher->watch);
    return !error || report_error(reporter, NULL, CODE_NO_THREAD, "cannot wait for changes: %s",
                                  strerror(error));
}

void watcher_close(struct watcher *watcher)
{
    os_watch_close(watcher->watch);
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

/* Notes that `name` in the folder at `path` calls for `change`. False if it cannot be watched. */
static bool watch_folder(struct watcher *watcher, const char *path, const char *name,
                         unsigned change)
{
    int watch;
    int error = os_watch_add(watcher->watch, path, &watch);
    if (error && error != ENOENT)
        watcher->error = error;
    if (error)
        return false;
    if (watch > watcher->newest_watch)
        watcher->newest_watch = watch;
    remember(watcher, watch, name, change);
    remember(watcher, watch, SELF_KEY, change);
    return true;
}

/* Watches the nearest folder above `path` that exists, for the next name on the way down. */
static void watch_name(struct watcher *watcher, const char *path, unsigned change)
{
    char rest[OS_PATH_BYTES];
    if ((size_t)snprintf(rest, sizeof rest, "%s%s", os_root_bytes(path) ? "" : "./", path) >=
        sizeof rest)
        return;
    char root[OS_PATH_BYTES];
    size_t root_bytes = os_root_bytes(rest);
    snprintf(root, sizeof root, "%.*s", (int)root_bytes, rest);
    for (char *slash; (slash = strrchr(rest, '/')) && slash + 1 >= rest + root_bytes;) {
        *slash = '\0';
        if (slash[1] &&
            watch_folder(watcher, slash < rest + root_bytes ? root : rest, slash + 1, change))
            return;
    }
}

void watcher_add_path(struct watcher *watcher, const char *path, unsigned change)
{
    watch_name(watcher, path, change);
    char target[OS_PATH_BYTES];
    /* A change is told under the name that the disk has, whatever capitals the user typed. */
    if ((OS_IGNORES_CASE || os_link_status(path).kind == OS_LINK) &&
        os_resolve(path, target) == 0 && strcmp(path, target) != 0)
        watch_name(watcher, target, change);
}

struct image_folder {
    struct watcher *watcher;
    const char *path;
    int depth;
};

static void watch_images(struct image_folder folder);

static int watch_image_entry(void *context, const char *name, enum os_kind kind)
{
    const struct image_folder *outer = context;
    char path[OS_PATH_BYTES];
    if (kind == OS_FILE || name[0] == '.' ||
        (size_t)snprintf(path, sizeof path, "%s/%s", outer->path, name) >= sizeof path)
        return 0;
    if (kind == OS_LINK)
        watcher_add_path(outer->watcher, path, CHANGED_RULES);
    /* A link is not followed further down, since it may lead round in a circle. */
    watch_images((struct image_folder){outer->watcher, path,
                                       kind == OS_LINK ? DEEPEST_IMAGE_FOLDER : outer->depth + 1});
    return 0;
}

static void watch_images(struct image_folder folder)
{
    int opened;
    if (watch_folder(folder.watcher, folder.path, content_keys[FOLDER_OF_IMAGES], CHANGED_RULES) &&
        folder.depth < DEEPEST_IMAGE_FOLDER && os_open(folder.path, OS_AT_ONCE, &opened) == 0)
        os_list(opened, watch_image_entry, &folder);
}

void watcher_add_folder(struct watcher *watcher, const char *path, enum folder_content content)
{
    if (content == FOLDER_OF_IMAGES)
        watch_images((struct image_folder){watcher, path, 0});
    else
        watch_folder(watcher, path, content_keys[content], CHANGED_RULES);
}

static unsigned change_of(const struct watcher *watcher, struct os_change heard)
{
    if (heard.folder < 0)
        return CHANGED_RULES | CHANGED_MAP;
    unsigned change = recall(watcher, heard.folder, heard.name ? heard.name : SELF_KEY);
    if (!heard.name || heard.name[0] == '.')
        return change;
    if (heard.is_folder || path_has_ending(heard.name, ".cfg"))
        change |= recall(watcher, heard.folder, content_keys[FOLDER_OF_WML]);
    if (heard.is_folder || image_has_ending(heard.name))
        change |= recall(watcher, heard.folder, content_keys[FOLDER_OF_IMAGES]);
    return change;
}

unsigned watcher_read(struct watcher *watcher)
{
    unsigned change = 0;
    for (struct os_change heard; os_watch_next(watcher->watch, 0, &heard);)
        change |= change_of(watcher, heard);
    return change;
}

unsigned watcher_wait(struct watcher *watcher)
{
    os_watch_wait(watcher->watch);
    unsigned change = watcher_read(watcher);
    uint64_t end_ms = os_clock_ms() + LONGEST_BURST_MS;
    struct os_change heard;
    while (change && os_clock_ms() < end_ms && os_watch_next(watcher->watch, QUIET_MS, &heard))
        change |= change_of(watcher, heard);
    return change;
}
