/* POSIX cannot tell of a change, so this keeps a sorted listing of each folder, with the size and
 * times of each entry. A round lists every folder again, and queues the names that differ. */
#include "os/posix/doorbell.h"
#include "os/system.h"
#include "os/watch.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Rounds take no more than a tenth of a core, however many files there are. */
enum { SHORTEST_REST_MS = 100, RESTS_PER_ROUND = 9, NAME_BYTES = 256, QUEUED_MOST = 64 };

struct entry {
    char *name;
    struct os_status status;
};

struct listing {
    const char *path;
    struct entry *entries;
    size_t count, capacity;
};

struct folder {
    char *path; /* NULL once the folder has gone */
    struct os_status status;
    struct listing listing;
};

struct os_watch {
    struct doorbell doorbell;
    int rest_ms;
    struct folder *folders; /* a folder's number is its index plus 1 */
    int folder_count;
    bool has_lost_track;
    size_t next, queued;
    struct os_change queue[QUEUED_MOST];
    char names[QUEUED_MOST][NAME_BYTES];
};

static void listing_release(struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].name);
    free(listing->entries);
    *listing = (struct listing){0};
}

static int add_entry(void *context, const char *name, enum os_kind kind)
{
    (void)kind;
    struct listing *listing = context;
    if (listing->count == listing->capacity) {
        size_t capacity = 2 * listing->capacity + 8;
        struct entry *entries = realloc(listing->entries, capacity * sizeof *entries);
        if (!entries)
            return ENOMEM;
        listing->entries = entries;
        listing->capacity = capacity;
    }
    char path[OS_PATH_BYTES + NAME_BYTES];
    snprintf(path, sizeof path, "%s/%s", listing->path, name);
    char *copy = strdup(name);
    if (copy)
        listing->entries[listing->count++] = (struct entry){copy, os_link_status(path)};
    return copy ? 0 : ENOMEM;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(((const struct entry *)first)->name, ((const struct entry *)second)->name);
}

static int listing_read(struct listing *listing, const char *path)
{
    *listing = (struct listing){.path = path};
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int error = folder < 0 ? errno : os_list(folder, add_entry, listing);
    if (error)
        listing_release(listing);
    if (listing->count)
        qsort(listing->entries, listing->count, sizeof *listing->entries, compare_names);
    return error;
}

/* A subfolder's times follow its entries, which are not this folder's concern. */
static bool is_unchanged(struct os_status before, struct os_status after)
{
    return os_is_same_file(before, after) &&
           (after.kind == OS_FOLDER ||
            (before.bytes == after.bytes && before.modified_ns == after.modified_ns &&
             before.changed_ns == after.changed_ns));
}

/* `entry` is NULL for the folder itself. */
static void enqueue(struct os_watch *watch, int number, const struct entry *entry)
{
    if (watch->queued == QUEUED_MOST) {
        watch->has_lost_track = true;
        return;
    }
    char *name = watch->names[watch->queued];
    snprintf(name, NAME_BYTES, "%s", entry ? entry->name : "");
    watch->queue[watch->queued++] =
        (struct os_change){number, entry ? name : NULL, !entry || entry->status.kind == OS_FOLDER};
}

/* Queues each entry of `listing` that `other` lacks, or has in another state. */
static void enqueue_differing(struct os_watch *watch, int number, const struct listing *listing,
                              const struct listing *other)
{
    size_t at = 0;
    for (size_t i = 0; i < listing->count; i++) {
        const struct entry *entry = &listing->entries[i];
        while (at < other->count && compare_names(&other->entries[at], entry) < 0)
            at++;
        if (at == other->count || compare_names(&other->entries[at], entry) != 0 ||
            !is_unchanged(other->entries[at].status, entry->status))
            enqueue(watch, number, entry);
    }
}

static void folder_release(struct folder *folder)
{
    listing_release(&folder->listing);
    free(folder->path);
    *folder = (struct folder){0};
}

static void look_again(struct os_watch *watch, struct folder *folder, int number)
{
    struct listing now;
    if (!os_is_same_file(folder->status, os_status(folder->path))) {
        enqueue(watch, number, NULL);
        folder_release(folder);
    } else if (listing_read(&now, folder->path) == 0) {
        enqueue_differing(watch, number, &now, &folder->listing);
        enqueue_differing(watch, number, &folder->listing, &now);
        listing_release(&folder->listing);
        folder->listing = now;
    }
}

/* Runs a round, unless a change is waiting already. */
static bool has_change(struct os_watch *watch)
{
    if (watch->next < watch->queued || watch->has_lost_track)
        return true;
    uint64_t start_ms = os_clock_ms();
    watch->next = watch->queued = 0;
    for (int i = 0; i < watch->folder_count; i++)
        if (watch->folders[i].path)
            look_again(watch, &watch->folders[i], i + 1);
    watch->rest_ms = SHORTEST_REST_MS + RESTS_PER_ROUND * (int)(os_clock_ms() - start_ms);
    return watch->queued > 0;
}

int os_watch_open(struct os_watch **watch)
{
    struct doorbell doorbell;
    int error = doorbell_open(&doorbell);
    if (error)
        return error;
    if (!(*watch = calloc(1, sizeof **watch))) {
        doorbell_close(doorbell);
        return ENOMEM;
    }
    (*watch)->doorbell = doorbell;
    return 0;
}

static int add_folder(struct os_watch *watch, const char *path, struct os_status status)
{
    struct folder *folders =
        realloc(watch->folders, ((size_t)watch->folder_count + 1) * sizeof *folders);
    if (!folders)
        return ENOMEM;
    watch->folders = folders;
    struct folder *folder = &folders[watch->folder_count];
    *folder = (struct folder){strdup(path), status, {0}};
    int error = folder->path ? listing_read(&folder->listing, folder->path) : ENOMEM;
    if (error)
        folder_release(folder);
    else
        watch->folder_count++;
    return error && error != ENOMEM ? ENOENT : error;
}

int os_watch_add(struct os_watch *watch, const char *path, int *folder)
{
    struct os_status status = os_status(path);
    if (status.kind != OS_FOLDER)
        return ENOENT;
    for (*folder = 1; *folder <= watch->folder_count; ++*folder)
        if (os_is_same_file(watch->folders[*folder - 1].status, status))
            return 0;
    return add_folder(watch, path, status);
}

const char *os_watch_error_text(int error)
{
    return strerror(error);
}

void os_watch_close(struct os_watch *watch)
{
    if (!watch)
        return;
    for (int i = 0; i < watch->folder_count; i++)
        folder_release(&watch->folders[i]);
    free(watch->folders);
    doorbell_close(watch->doorbell);
    free(watch);
}

void os_watch_wait(struct os_watch *watch)
{
    while (!doorbell_wait(watch->doorbell, watch->next < watch->queued ? 0 : watch->rest_ms) &&
           !has_change(watch)) {
    }
}

void os_watch_wake(struct os_watch *watch)
{
    doorbell_ring(watch->doorbell);
}

bool os_watch_next(struct os_watch *watch, int timeout_ms, struct os_change *change)
{
    if (watch->next == watch->queued && !watch->has_lost_track)
        poll(NULL, 0, timeout_ms);
    if (!has_change(watch))
        return false;
    *change =
        watch->has_lost_track ? (struct os_change){.folder = -1} : watch->queue[watch->next++];
    watch->has_lost_track = false;
    return true;
}
