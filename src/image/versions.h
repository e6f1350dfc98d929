/* The version of each image file that a loader has met, by its name under the roots. Any number of
 * threads may use it at once. */
#ifndef TERRAC_IMAGE_VERSIONS_H
#define TERRAC_IMAGE_VERSIONS_H

#include "base/names.h"
#include "os/threads.h"

/* Set the lock, and zero the rest. */
struct file_versions {
    os_mutex lock;
    struct names names;
    ARRAY(uint64_t) first_seen; /* by name; as file_version gives it */
    bool has_changed;
};

void versions_release(struct file_versions *versions);

/* `version` is 0 for a file that is missing or has not settled. */
void versions_note(struct file_versions *versions, struct slice name, uint64_t version);
/* False if the name was never noted. */
bool versions_find(struct file_versions *versions, struct slice name, uint64_t *version);
/* Whether each file was the same each time that it was noted. */
bool versions_are_steady(struct file_versions *versions);

#endif
