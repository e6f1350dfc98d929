/* The disk that JavaScript keeps for the module, in src/web/engine/host.ts. It has no links, and
 * its working folder is its root. A negative result is one of `enum host_error`. */
#ifndef TERRAC_OS_WEB_HOST_H
#define TERRAC_OS_WEB_HOST_H

#include <stddef.h>

enum host_error { HOST_MISSING = -1, HOST_TAKEN = -2, HOST_UNREADABLE = -3 };
enum host_kind { HOST_FILE = 1, HOST_FOLDER };

struct host_facts {
    double kind, number, bytes;
    double version; /* each change gives a new one */
    double used_ms;
};

int host_find(const char *path, struct host_facts *facts);
int host_resolve(const char *path, char *resolved, size_t room);
int host_create(const char *path, enum host_kind kind);
int host_remove(const char *path);

/* These two give the number of the open file. A new one has no name until host_name. */
int host_open(const char *path);
int host_open_new(void);
int host_name(int file, const char *path);
int host_close(int file);
int host_describe(int file, struct host_facts *facts);
int host_touch(int file);
/* Gives the bytes read. A negative offset goes on from the last such read. */
int host_read(int file, double offset, void *data, size_t bytes);
int host_write(int file, double offset, const void *data, size_t bytes);
/* Gives the kind of a folder's next entry, or 0 at the end. */
int host_next_entry(int folder, char *name, size_t room);

#endif
