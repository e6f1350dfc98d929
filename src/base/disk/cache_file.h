/* The files of the cache folder. Nothing here reports: a cache that is missing, cut short or
 * cannot be written only costs time. The bytes that come back are copies, since another program may
 * shorten a file at any moment, which would crash a reader of mapped memory. It may also have
 * changed the bytes, so each kind of file carries its own checksums. */
#ifndef TERRAC_BASE_DISK_CACHE_FILE_H
#define TERRAC_BASE_DISK_CACHE_FILE_H

#include "base/arena.h"
#include "base/limits.h"

/* Past either bound, the files that were used longest ago are removed. */
enum { CACHE_MOST_FILES = 256, CACHE_MOST_BYTES = 256 * MEBIBYTE };

/* The file for a key and this build of terrac. `ending` tells its kind, as in "rules". NULL if the
 * user has no cache folder. */
const char *cache_file_path(struct arena *arena, uint64_t key, const char *ending);

struct cache_file {
    int descriptor;
    size_t bytes; /* when it was opened */
};

/* An open file keeps its contents when cache_file_write replaces it. */
bool cache_file_open(struct cache_file *file, const char *path);
/* Creates the file if there is none. Call cache_make_room once it has grown. */
bool cache_file_open_to_update(struct cache_file *file, const char *path);
/* False unless all the bytes are there. Threads may share a file. */
bool cache_file_read(const struct cache_file *file, size_t offset, void *data, size_t bytes);
void cache_file_close(const struct cache_file *file);

/* All three steps, for a whole file. The caller frees the result, which is NULL on failure. */
void *cache_file_load(const char *path, size_t *bytes);

/* Writes the parts one after another. A reader sees the whole file or none. */
void cache_file_write(const char *path, const struct slice *parts, size_t part_count);
/* Keeps the folder of that file within its bounds. */
void cache_make_room(const char *newest);

#endif
