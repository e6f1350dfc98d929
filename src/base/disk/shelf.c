/* The file is a hash table of a fixed size, and then the items in their order of arrival. Processes
 * take no lock: if two write to one place, a checksum fails, and that item is made again. */
#include "base/disk/shelf.h"

#include "base/disk/files.h"
#include "base/hash.h"
#include "os/threads.h"

#include <stdlib.h>

enum { BUCKET_COUNT = 2048, BUCKET_SLOTS = 8, ITEM_MOST_BYTES = SHELF_MOST_BYTES / 8 };

struct slot {
    uint64_t key, checksum;
    uint32_t offset, bytes; /* 0 in a free slot */
};

struct bucket {
    struct slot slots[BUCKET_SLOTS];
};

struct shelf {
    struct arena arena;
    const char *path;
    struct cache_file file;
    os_mutex lock; /* guards what follows, and the end of the file */
    bool has_grown, is_full;
};

struct shelf *shelf_open(const char *kind)
{
    struct shelf *shelf = malloc(sizeof *shelf);
    if (!shelf)
        return NULL;
    *shelf = (struct shelf){.lock = OS_MUTEX_INIT};
    shelf->path = cache_file_path(&shelf->arena, 0, kind);
    if (shelf->path && cache_file_open_to_update(&shelf->file, shelf->path))
        return shelf;
    arena_release(&shelf->arena);
    free(shelf);
    return NULL;
}

void shelf_close(struct shelf *shelf)
{
    if (!shelf)
        return;
    cache_file_close(&shelf->file);
    if (shelf->has_grown)
        cache_make_room(shelf->path);
    os_mutex_release(&shelf->lock);
    arena_release(&shelf->arena);
    free(shelf);
}

/* Gives the place in the file of the key's slot, of a free one, or else of one to give up. */
static size_t find_slot(const struct shelf *shelf, uint64_t key, struct slot *slot)
{
    size_t start = key % BUCKET_COUNT * sizeof(struct bucket);
    struct bucket bucket;
    if (!cache_file_read(&shelf->file, start, &bucket, sizeof bucket))
        bucket = (struct bucket){0};
    size_t i = 0;
    while (i < BUCKET_SLOTS && bucket.slots[i].bytes && bucket.slots[i].key != key)
        i++;
    if (i == BUCKET_SLOTS)
        i = key / BUCKET_COUNT % BUCKET_SLOTS;
    *slot = bucket.slots[i];
    return start + i * sizeof *slot;
}

void *shelf_get(struct shelf *shelf, uint64_t key)
{
    struct slot slot;
    find_slot(shelf, key, &slot);
    if (slot.key != key || !slot.bytes || slot.bytes > ITEM_MOST_BYTES)
        return NULL;
    void *item = malloc(slot.bytes);
    if (item && cache_file_read(&shelf->file, slot.offset, item, slot.bytes) &&
        hash_bytes(item, slot.bytes, key) == slot.checksum)
        return item;
    free(item);
    return NULL;
}

static void append(struct shelf *shelf, struct slot slot, const void *data)
{
    int file = shelf->file.descriptor;
    uint64_t end = os_open_status(file).bytes;
    if (end < BUCKET_COUNT * sizeof(struct bucket))
        end = BUCKET_COUNT * sizeof(struct bucket);
    shelf->is_full = end + slot.bytes > SHELF_MOST_BYTES;
    if (shelf->is_full) {
        os_remove(shelf->path);
        return;
    }
    shelf->has_grown = true;
    slot.offset = (uint32_t)end;
    struct slot old;
    if (os_write_at(file, end, data, slot.bytes) == 0)
        os_write_at(file, find_slot(shelf, slot.key, &old), &slot, sizeof slot);
}

void shelf_put(struct shelf *shelf, uint64_t key, const void *data, size_t bytes)
{
    if (bytes > ITEM_MOST_BYTES)
        return;
    struct slot slot = {key, hash_bytes(data, bytes, key), .bytes = (uint32_t)bytes};
    os_mutex_lock(&shelf->lock);
    if (!shelf->is_full)
        append(shelf, slot, data);
    os_mutex_unlock(&shelf->lock);
}
