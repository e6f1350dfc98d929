/* An output that is many files in one folder. They are written out of sight, and then take the
 * place of the earlier set together. After a failure the folder is as it was. A file that is not
 * the earlier set's, or that this run read, is never replaced or removed.
 *
 * A file's name is its path from the folder, as in "2/0/1.png". Threads may add files at once. */
#ifndef TERRAC_BASE_FILE_SET_FILE_SET_H
#define TERRAC_BASE_FILE_SET_FILE_SET_H

#include "base/disk/output.h"
#include "os/files.h"

enum ownership {
    OWNED_BY_SET, /* the earlier set's; of a folder, that its entries may be */
    OWNED_BY_USER,
    OWNERSHIP_REFUSED, /* the judge has reported why the set cannot be written */
};

struct set_entry {
    const char *name, *path;
    enum os_kind kind; /* with links not followed */
};

struct file_set_spec {
    const char *folder; /* it is created if need be, with its parents */
    /* Learns what the earlier set is, from a page or a list of its own in `folder`. It is called
     * before each round of judging. Both read with file_peek, so that those files are no inputs.
     * Either may be NULL. Without a judge, all that is there is the user's. */
    bool (*study)(void *context, const char *folder);
    enum ownership (*judge)(void *context, const struct set_entry *entry);
    void *context;
    /* NULL, or a file outside the folder that names the set's files, each of which has a name of
     * its own for its contents. Closing the set closes it: after the new files have come, and
     * before the old ones go. If the set does not open, it stays open. */
    struct output *index;
};

struct file_set;

/* Also clears what a killed run left there. What `spec` points to must outlive the set. */
struct file_set *file_set_open(struct file_set_spec spec, const struct reporter *reporter);

/* Refuses a name that a file of the user's has, as closing would. Call it before the work.
 * A file that was added already, with the same contents as the user's, is in nobody's way. */
bool file_set_check_name(struct file_set *set, const char *name);

/* A new file, with its folders. Close it with output_close before the set is closed. */
struct output *file_set_add(struct file_set *set, const char *name);
/* The same, with its contents. */
bool file_set_save(struct file_set *set, const char *name, struct slice contents);
/* For a folder that may stay empty. */
bool file_set_add_folder(struct file_set *set, const char *name);
/* Takes over a file of the earlier set, or a folder with all in it, without copying. It reports
 * nothing: if it gives false, add the files anew. */
bool file_set_keep(struct file_set *set, const char *name);
/* file_set_save, but a file that has these contents already is kept, with its date. */
bool file_set_update(struct file_set *set, const char *name, struct slice contents);

/* Frees `set`, which may be NULL. If `keep` is true, the files take their place, those of the
 * earlier set that were not kept are removed, and the result is true. */
bool file_set_close(struct file_set *set, bool keep);

#endif
