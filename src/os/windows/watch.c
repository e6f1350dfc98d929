/* Each folder has one ReadDirectoryChangesW under way, and all of them report to one completion
 * port, as does os_watch_wake. A folder's key there is its number. */
#include "os/watch.h"

#include "os/system.h"
#include "os/windows/native.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHANGES = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
              FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_ATTRIBUTES,
    DOORBELL_KEY = 0,
    REPORT_BYTES = 1 << 13,
};

struct folder {
    int file; /* -1 once it has gone away */
    struct os_status status;
    OVERLAPPED request;
    _Alignas(DWORD) char report[REPORT_BYTES];
    char path[];
};

struct os_watch {
    HANDLE port;
    struct folder **folders; /* by number, less one */
    int count;
    bool has_rung;

    /* The last report, as far as it has not been taken. */
    int number; /* 0 if there is none */
    bool has_gone;
    DWORD next, size;
    _Alignas(DWORD) char report[REPORT_BYTES];
    char name[4 * MAX_PATH];
};

int os_watch_open(struct os_watch **watch)
{
    if (!(*watch = calloc(1, sizeof **watch)))
        return ENOMEM;
    if (((*watch)->port = CreateIoCompletionPort(INVALID_HANDLE_VALUE, NULL, 0, 0)))
        return 0;
    free(*watch);
    *watch = NULL;
    return ENOMEM;
}

static bool listen_to(struct folder *folder)
{
    folder->request = (OVERLAPPED){0};
    return ReadDirectoryChangesW(handle_of(folder->file), folder->report, REPORT_BYTES, FALSE,
                                 CHANGES, NULL, &folder->request, NULL);
}

static int add_folder(struct os_watch *watch, const char *path, struct os_status status)
{
    size_t count = (size_t)watch->count + 1;
    struct folder **folders = realloc(watch->folders, count * sizeof(struct folder *));
    if (folders)
        watch->folders = folders;
    struct folder *folder = folders ? malloc(sizeof *folder + strlen(path) + 1) : NULL;
    if (!folder)
        return ENOMEM;
    folder->status = status;
    memcpy(folder->path, path, strlen(path) + 1);
    if (path_open(path, FILE_LIST_DIRECTORY, OPEN_EXISTING, FILE_FLAG_OVERLAPPED, &folder->file)) {
        free(folder);
        return ENOENT;
    }
    if (!CreateIoCompletionPort(handle_of(folder->file), watch->port, count, 0) ||
        !listen_to(folder)) {
        os_close(folder->file);
        free(folder);
        return ENOSYS;
    }
    folders[watch->count++] = folder;
    return 0;
}

int os_watch_add(struct os_watch *watch, const char *path, int *folder)
{
    struct os_status status = os_status(path);
    if (status.kind != OS_FOLDER)
        return ENOENT;
    for (*folder = 1; *folder <= watch->count; ++*folder) {
        const struct folder *known = watch->folders[*folder - 1];
        if (known->file >= 0 && os_is_same_file(known->status, status))
            return 0;
    }
    return add_folder(watch, path, status);
}

const char *os_watch_error_text(int error)
{
    return error == ENOSYS ? "this drive does not tell of changes" : strerror(error);
}

void os_watch_close(struct os_watch *watch)
{
    if (!watch)
        return;
    int pending = 0;
    for (int i = 0; i < watch->count; i++) {
        if (watch->folders[i]->file >= 0) {
            CancelIoEx(handle_of(watch->folders[i]->file), NULL);
            os_close(watch->folders[i]->file);
            pending++;
        }
    }
    /* The system may write to a folder's report until its request has come back. */
    while (pending) {
        DWORD size;
        ULONG_PTR key;
        OVERLAPPED *request;
        GetQueuedCompletionStatus(watch->port, &size, &key, &request, INFINITE);
        pending -= request != NULL;
    }
    for (int i = 0; i < watch->count; i++)
        free(watch->folders[i]);
    free(watch->folders);
    CloseHandle(watch->port);
    free(watch);
}

/* Takes one thing from the port, a report or a ring. False if none comes in that time. */
static bool receive(struct os_watch *watch, DWORD timeout_ms)
{
    DWORD size;
    ULONG_PTR key;
    OVERLAPPED *request;
    bool is_well = GetQueuedCompletionStatus(watch->port, &size, &key, &request, timeout_ms);
    if (!request) {
        watch->has_rung |= is_well;
        return is_well;
    }
    struct folder *folder = watch->folders[key - 1];
    bool has_overflowed = !is_well && GetLastError() == ERROR_NOTIFY_ENUM_DIR;
    watch->number = (int)key;
    watch->next = 0;
    watch->size = is_well ? size : 0;
    memcpy(watch->report, folder->report, watch->size);
    watch->has_gone = !(is_well || has_overflowed) || !listen_to(folder);
    /* A folder that was removed lingers for as long as it is open. */
    if (watch->has_gone) {
        os_close(folder->file);
        folder->file = -1;
    }
    return true;
}

void os_watch_wait(struct os_watch *watch)
{
    if (!watch->number && !watch->has_rung)
        receive(watch, INFINITE);
    watch->has_rung = false;
}

void os_watch_wake(struct os_watch *watch)
{
    PostQueuedCompletionStatus(watch->port, 0, DOORBELL_KEY, NULL);
}

static bool was_watched(const struct os_watch *watch, const char *path)
{
    for (int i = 0; i < watch->count; i++)
        if (strcmp(watch->folders[i]->path, path) == 0)
            return true;
    return false;
}

/* False for a change that is of no account. */
static bool take_entry(struct os_watch *watch, struct os_change *change)
{
    const FILE_NOTIFY_INFORMATION *entry = (const void *)(watch->report + watch->next);
    char path[OS_PATH_BYTES];
    narrow(entry->FileName, (int)(entry->FileNameLength / sizeof(wchar_t)), watch->name,
           sizeof watch->name);
    snprintf(path, sizeof path, "%s/%s", watch->folders[watch->number - 1]->path, watch->name);
    enum os_kind kind = os_status(path).kind;
    *change = (struct os_change){watch->number, watch->name,
                                 kind == OS_FOLDER || (!kind && was_watched(watch, path))};
    watch->next += entry->NextEntryOffset;
    if (!entry->NextEntryOffset)
        watch->number = 0;
    /* A folder is "modified" by whatever happens in it. */
    return entry->Action != FILE_ACTION_MODIFIED || !change->is_folder;
}

bool os_watch_next(struct os_watch *watch, int timeout_ms, struct os_change *change)
{
    for (;;) {
        while (!watch->number)
            if (!receive(watch, (DWORD)timeout_ms))
                return false;
        if (watch->has_gone || !watch->size) {
            *change = (struct os_change){.folder = watch->has_gone ? watch->number : -1};
            watch->number = 0;
            return true;
        }
        if (take_entry(watch, change))
            return true;
    }
}
