/* Listing, making and removing folders. */
#ifndef TERRAC_BASE_DISK_FOLDERS_H
#define TERRAC_BASE_DISK_FOLDERS_H

#include "base/disk/files.h"

struct listed {
    const char *name, *path;
    enum os_kind kind; /* with links not followed */
};

struct listing {
    const struct listed *items;
    size_t count;
};

/* The listing lives in `arena`, in byte order of the names. Returns 0, or the error, and then the
 * listing is empty. */
int folder_list(const char *path, struct arena *arena, struct listing *listing);
/* The same, for a folder that is open. It closes the folder. */
int folder_list_open(int folder, const char *path, struct arena *arena, struct listing *listing);

/* Like mkdir -p. */
bool folder_create(const char *path, const struct reporter *reporter);
/* The same, but only the user can enter the folders that it makes. Returns 0, or the error. */
int folder_create_private(const char *path);
/* Like rm -rf: it follows no link, and removes what it can. */
void folder_remove(const char *path);

#endif
