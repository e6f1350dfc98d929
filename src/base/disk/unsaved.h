/* Text that an editor has not saved yet, laid over its file. Every reader of WML and of maps sees
 * it in place of what is on disk. The record belongs to the process, as the file system does, and
 * any thread may use it. */
#ifndef TERRAC_BASE_DISK_UNSAVED_H
#define TERRAC_BASE_DISK_UNSAVED_H

#include "base/buffer.h"
#include "base/disk/folders.h"

/* `path` is absolute and has no links. Its folder must exist, but the file need not. The text is
 * copied. False when memory runs out. */
bool unsaved_lay(const char *path, struct slice text);
void unsaved_lift(const char *path);

/* Whether text lies over this file, by whatever folders it is reached. If so, it is appended to
 * `out`, unless that is NULL. */
bool unsaved_read(const char *path, struct buffer *out);
/* Whether the disk alone cannot tell what is at a path: text lies over it, or it is the folder of
 * a file that has never been saved. */
bool unsaved_touches(const char *path);
/* Adds to a folder's listing the files that have never been saved. False when memory runs out. */
bool unsaved_complete(struct listing *listing, const char *folder, struct arena *arena);

#endif
