/* Only the functions that the module calls are here, and the linker names any that is missed. */
#include "os/files.h"

#include "os/web/host.h"

#include <stdio.h>

enum { NS_PER_MS = 1000000 };

static int error_of(int result)
{
    static const int errors[] = {
        [-HOST_MISSING] = ENOENT, [-HOST_TAKEN] = EEXIST, [-HOST_UNREADABLE] = EIO};
    return result < 0 ? errors[-result] : 0;
}

static enum os_kind kind_of(int kind)
{
    return kind == HOST_FILE ? OS_FILE : OS_FOLDER;
}

/* A version tells any two states of a file apart. As a time it lies long ago, so that the cache
 * need not wait for the file to settle. */
static struct os_status status_of(int result, const struct host_facts *facts)
{
    if (result < 0)
        return (struct os_status){.error = error_of(result)};
    return (struct os_status){.kind = kind_of((int)facts->kind),
                              .number = (uint64_t)facts->number,
                              .bytes = (uint64_t)facts->bytes,
                              .modified_ns = (int64_t)facts->used_ms * NS_PER_MS,
                              .changed_ns = (int64_t)facts->version};
}

struct os_status os_status(const char *path)
{
    struct host_facts facts;
    return status_of(host_find(path, &facts), &facts);
}

struct os_status os_link_status(const char *path)
{
    return os_status(path);
}

struct os_status os_open_status(int file)
{
    struct host_facts facts;
    return status_of(host_describe(file, &facts), &facts);
}

int os_resolve(const char *path, char resolved[OS_PATH_BYTES])
{
    return error_of(host_resolve(path, resolved, OS_PATH_BYTES));
}

int os_open(const char *path, enum os_opening how, int *file)
{
    (void)how;
    *file = host_open(path);
    return error_of(*file);
}

static int read_from(int file, double offset, void *data, size_t bytes, size_t *got)
{
    int result = host_read(file, offset, data, bytes);
    *got = result < 0 ? 0 : (size_t)result;
    return error_of(result);
}

int os_read(int file, void *data, size_t bytes, size_t *got)
{
    return read_from(file, -1, data, bytes, got);
}

int os_read_at(int file, uint64_t offset, void *data, size_t bytes, size_t *got)
{
    return read_from(file, (double)offset, data, bytes, got);
}

int os_open_to_update(const char *path, int *file)
{
    host_create(path, HOST_FILE);
    return os_open(path, OS_AT_ONCE, file);
}

int os_write_at(int file, uint64_t offset, const void *data, size_t bytes)
{
    return error_of(host_write(file, (double)offset, data, bytes));
}

void os_close(int file)
{
    host_close(file);
}

void os_touch(int file)
{
    host_touch(file);
}

int os_list(int folder, int (*visit)(void *context, const char *name, enum os_kind kind),
            void *context)
{
    char name[OS_PATH_BYTES];
    int error = 0;
    for (int kind; !error && (kind = host_next_entry(folder, name, sizeof name));)
        error = kind < 0 ? error_of(kind) : visit(context, name, kind_of(kind));
    host_close(folder);
    return error;
}

int os_create_folder(const char *path)
{
    return error_of(host_create(path, HOST_FOLDER));
}

int os_create_private_folder(const char *path)
{
    return os_create_folder(path);
}

int os_create_empty_file(const char *path)
{
    return error_of(host_create(path, HOST_FILE));
}

int os_remove(const char *path)
{
    return error_of(host_remove(path));
}

bool os_is_stream(const char *path)
{
    (void)path;
    return false;
}

int os_draft_open(struct os_draft *draft, const char *path)
{
    *draft = (struct os_draft){.file = host_open_new()};
    snprintf(draft->target, sizeof draft->target, "%s", path);
    return 0;
}

int os_draft_write(struct os_draft *draft, const void *data, size_t bytes)
{
    return os_write_at(draft->file, os_open_status(draft->file).bytes, data, bytes);
}

int os_draft_close(struct os_draft *draft, bool keep)
{
    int error = keep ? error_of(host_name(draft->file, draft->target)) : 0;
    host_close(draft->file);
    return error;
}
