#include "base/disk/inputs.h"

#include "base/disk/folders.h"
#include "base/disk/reads.h"
#include "base/disk/unsaved.h"
#include "base/hash.h"
#include "base/limits.h"

#include <time.h>

/* A second change within one tick of the file system's clock leaves the times as they were. So a
 * path that changed this recently is compared by content. FAT's tick is two seconds. */
enum { SETTLED_AFTER_SECONDS = 3 };

static uint64_t hash_status(const struct os_status *status)
{
    uint64_t fields[] = {status->device, status->number, status->bytes,
                         (uint64_t)status->modified_ns, (uint64_t)status->changed_ns};
    return hash_bytes(fields, sizeof fields, 0) | 1;
}

uint64_t file_version(const struct os_status *status)
{
    bool is_settled = time(NULL) - status->changed_ns / NS_PER_SECOND >= SETTLED_AFTER_SECONDS;
    return is_settled ? hash_status(status) : 0;
}

static int read_text(struct input *input, int descriptor, size_t bytes, struct arena *arena)
{
    if (bytes > LIMIT_FILE_BYTES)
        return FILE_TOO_LARGE;
    char *text = arena_alloc(arena, bytes);
    if (!text)
        return ENOMEM;
    size_t size = 0;
    for (size_t got = 1; got && size < bytes; size += got) {
        int error = os_read(descriptor, text + size, bytes - size, &got);
        if (error)
            return error;
    }
    input->text = (struct slice){text, size};
    input->fingerprint.content = hash_bytes(text, size, 0);
    return 0;
}

static enum input_kind kind_of_entry(struct input *folder, const struct listed *entry,
                                     const struct confinement *within)
{
    struct os_status status = {.kind = entry->kind};
    if (status.kind != OS_FILE && status.kind != OS_FOLDER) {
        /* What a link leads to can change while the folder's own times stay. */
        folder->fingerprint.status = 0;
        int error = file_probe(entry->path, within, &status);
        if (error)
            return error == ENOENT ? INPUT_MISSING : INPUT_UNREADABLE;
    }
    return status.kind == OS_FOLDER ? INPUT_FOLDER : INPUT_FILE;
}

static int read_entries(struct input *input, int folder, const struct confinement *within,
                        struct arena *arena)
{
    struct listing listing;
    int error = folder_list_open(folder, input->path, arena, &listing);
    if (!error && !unsaved_complete(&listing, input->path, arena))
        error = ENOMEM;
    struct folder_entry *entries = arena_calloc(arena, listing.count + 1, sizeof *entries);
    for (size_t i = 0; entries && i < listing.count; i++) {
        const char *name = listing.items[i].name;
        /* Hidden names are never read, and editors' swap files would only spoil the cache. */
        if (name[0] == '.')
            continue;
        enum input_kind kind = kind_of_entry(input, &listing.items[i], within);
        entries[input->entry_count++] = (struct folder_entry){name, kind};
        input->fingerprint.content += hash_bytes(name, strlen(name), kind);
    }
    input->entries = entries;
    return entries ? error : ENOMEM;
}

static int read_unsaved(struct input *input, struct buffer *text, struct arena *arena)
{
    const char *copy = text->failed ? NULL : arena_string(arena, buffer_slice(text));
    input->kind = INPUT_FILE;
    input->text = (struct slice){copy, text->size};
    input->fingerprint.content = copy ? hash_bytes(copy, text->size, 0) : 0;
    buffer_release(text);
    return copy ? 0 : ENOMEM;
}

static int read_input(struct input *input, const struct confinement *within, struct arena *arena)
{
    struct buffer unsaved = {0};
    if (unsaved_read(input->path, &unsaved))
        return read_unsaved(input, &unsaved, arena);
    int descriptor;
    struct os_status status;
    int error = file_open(input->path, within, &descriptor, &status);
    if (error)
        return error;
    /* Whether a link may be followed depends on the confinement, which the next look may not share.
     */
    input->fingerprint.status =
        status.is_through_link || unsaved_touches(input->path) ? 0 : file_version(&status);
    input->kind = status.kind == OS_FILE ? INPUT_FILE : INPUT_FOLDER;
    if (input->kind == INPUT_FOLDER)
        return read_entries(input, descriptor, within, arena);
    error = read_text(input, descriptor, status.bytes, arena);
    os_close(descriptor);
    return error;
}

/* False when memory runs out. */
static bool look(struct input *input, const char *path, const struct confinement *within,
                 struct arena *arena)
{
    *input = (struct input){.path = path};
    int error = read_input(input, within, arena);
    if (error) {
        bool missing = error == ENOENT || error == ENOTDIR || error == ENAMETOOLONG;
        *input = (struct input){
            .path = path, .kind = missing ? INPUT_MISSING : INPUT_UNREADABLE, .error = error};
    }
    input->fingerprint.kind = input->kind;
    return error != ENOMEM;
}

/* The place of the path's record, which holds NULL if it is new. NULL when memory runs out. */
static const struct input **find_record(struct inputs *inputs, const char **path)
{
    uint32_t number =
        ARRAY_RESERVE(&inputs->seen, 1) ? names_intern(&inputs->paths, slice_of(*path)) : NO_NAME;
    if (number == NO_NAME)
        return NULL;
    if (number == inputs->seen.count)
        inputs->seen.items[inputs->seen.count++] = NULL;
    *path = names_text(&inputs->paths, number);
    return &inputs->seen.items[number];
}

const struct input *inputs_look(struct inputs *inputs, const char *path)
{
    const struct input **record = find_record(inputs, &path);
    if (!record || (*record && !(*record)->is_assumed))
        return record ? *record : NULL;
    struct input *input = arena_alloc(&inputs->arena, sizeof *input);
    if (!input || !look(input, path, &inputs->within, &inputs->arena))
        return NULL;
    /* If it has changed meanwhile, what is made from both versions must come out stale. */
    if (*record)
        input->fingerprint = (*record)->fingerprint;
    return *record = input;
}

bool inputs_agree(const struct inputs *inputs, const char *path,
                  const struct fingerprint *fingerprint)
{
    uint32_t number = names_find(&inputs->paths, slice_of(path));
    const struct input *seen = number == NO_NAME ? NULL : inputs->seen.items[number];
    if (!seen)
        return input_is_unchanged(path, fingerprint, &inputs->within);
    return seen->fingerprint.kind == fingerprint->kind &&
           seen->fingerprint.content == fingerprint->content;
}

bool inputs_assume(struct inputs *inputs, const char *path, const struct fingerprint *fingerprint)
{
    const struct input **record = find_record(inputs, &path);
    if (record && !*record) {
        struct input input = {path, (enum input_kind)fingerprint->kind, .fingerprint = *fingerprint,
                              .is_assumed = true};
        *record = arena_copy(&inputs->arena, &input, sizeof input);
    }
    return record && *record;
}

void inputs_release(struct inputs *inputs)
{
    free(inputs->seen.items);
    names_release(&inputs->paths);
    arena_release(&inputs->arena);
    *inputs = (struct inputs){0};
}

bool input_is_unchanged(const char *path, const struct fingerprint *fingerprint,
                        const struct confinement *within)
{
    struct os_status status = os_status(path);
    bool is_on_disk = !unsaved_touches(path);
    if (is_on_disk && status.error == ENOENT)
        return fingerprint->kind == INPUT_MISSING;
    if (is_on_disk && !status.error && fingerprint->status == hash_status(&status)) {
        reads_note(&status);
        return true;
    }
    struct arena arena = {0};
    struct input now;
    bool same = look(&now, path, within, &arena) && now.kind == fingerprint->kind &&
                now.fingerprint.content == fingerprint->content;
    arena_release(&arena);
    return same;
}
