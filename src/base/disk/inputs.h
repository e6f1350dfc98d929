/* Every file and folder that a load reads, or looks for in vain. The record tells the cache when
 * it is stale, make what to depend on, and the viewer what to watch. */
#ifndef TERRAC_BASE_DISK_INPUTS_H
#define TERRAC_BASE_DISK_INPUTS_H

#include "base/disk/files.h"
#include "base/names.h"

enum input_kind { INPUT_MISSING, INPUT_FILE, INPUT_FOLDER, INPUT_UNREADABLE };

/* Enough to tell later whether a path has changed. It holds no pointer, so it can be stored. */
struct fingerprint {
    uint64_t status;  /* a hash of the inode, size and times; 0 if these cannot be trusted */
    uint64_t content; /* a hash of the bytes, or of the folder's names */
    uint64_t kind;
};

struct folder_entry {
    const char *name;
    enum input_kind kind; /* with links followed */
};

struct input {
    const char *path;
    enum input_kind kind;
    int error; /* why it is unreadable */
    struct fingerprint fingerprint;
    struct slice text;                  /* of a file */
    const struct folder_entry *entries; /* of a folder, in byte order */
    size_t entry_count;
    bool is_assumed; /* it has only its path, kind and fingerprint; inputs_look gives none such */
};

/* A zeroed record is empty, and confines paths to nowhere until `within` is set. */
struct inputs {
    struct confinement within;
    ARRAY(const struct input *) seen;
    struct names paths;
    struct arena arena;
};

/* Reads a file or lists a folder, once. NULL when memory runs out. */
const struct input *inputs_look(struct inputs *inputs, const char *path);
/* Whether a look would give this fingerprint's contents. */
bool inputs_agree(const struct inputs *inputs, const char *path,
                  const struct fingerprint *fingerprint);
/* Records a path that agrees, without reading it. False when memory runs out. */
bool inputs_assume(struct inputs *inputs, const char *path, const struct fingerprint *fingerprint);
void inputs_release(struct inputs *inputs);

/* Differs once the file has changed. 0 if it changed so recently that this cannot be promised. */
uint64_t file_version(const struct os_status *status);

/* Whether a new look would find the same. */
bool input_is_unchanged(const char *path, const struct fingerprint *fingerprint,
                        const struct confinement *within);

#endif
