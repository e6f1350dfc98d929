/* A cache file of many small items, each under a key, that grows an item at a time. Threads and
 * processes may share it. An item that was lost or damaged in any way is simply not there. */
#ifndef TERRAC_BASE_DISK_SHELF_H
#define TERRAC_BASE_DISK_SHELF_H

#include "base/disk/cache_file.h"

/* A shelf that would grow past this is thrown away, and the next run starts another. */
enum { SHELF_MOST_BYTES = CACHE_MOST_BYTES / 2 };

struct shelf;

/* `kind` is as for cache_file_path. NULL if the cache cannot be written. */
struct shelf *shelf_open(const char *kind);
void shelf_close(struct shelf *shelf);

/* A copy, for free(), or NULL. */
void *shelf_get(struct shelf *shelf, uint64_t key);
void shelf_put(struct shelf *shelf, uint64_t key, const void *data, size_t bytes);

#endif
