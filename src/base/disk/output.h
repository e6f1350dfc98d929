/* A file that appears whole or not at all. It has no name until it is committed, so even a killed
 * process leaves nothing behind. "-", devices and pipes are written directly. It never replaces a
 * file that the run has read: see base/disk/reads.h. For many files in a folder, see base/file_set.
 */
#ifndef TERRAC_BASE_DISK_OUTPUT_H
#define TERRAC_BASE_DISK_OUTPUT_H

#include "base/report.h"

/* A good size at which to drain a buffer. */
enum { OUTPUT_CHUNK_BYTES = 1 << 16 };

struct output;

/* `reporter` must outlive the output. */
struct output *output_open(const char *path, const struct reporter *reporter);
/* Refuses, before the work, what output_open would refuse after it. */
bool output_check(const char *path, const struct reporter *reporter);
/* For base/file_set: a new file in a hidden folder, which messages call `shown`. */
struct output *output_create(const char *path, const char *shown, const struct reporter *reporter);
/* Whether two outputs would be one file, however each is spelt. Neither need exist yet. */
bool output_is_same(const char *a, const char *b);

/* Unbuffered. The first failure is reported, and later writes and the commit fail in silence. */
bool output_write(struct output *output, const void *data, size_t bytes);
/* Writes `text` and empties it. A buffer that ran out of memory is a failure. */
bool output_drain(struct output *output, struct buffer *text);
uint64_t output_bytes_written(const struct output *output);

/* Frees `output`, which may be NULL. If `keep` is true and no write failed, the file takes its
 * place and the result is true. */
bool output_close(struct output *output, bool keep);

/* All three steps. */
bool output_save(const char *path, struct buffer *text, const struct reporter *reporter);

#endif
