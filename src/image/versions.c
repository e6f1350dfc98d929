#include "image/versions.h"

void versions_release(struct file_versions *versions)
{
    free(versions->first_seen.items);
    names_release(&versions->names);
    os_mutex_release(&versions->lock);
}

void versions_note(struct file_versions *versions, struct slice name, uint64_t version)
{
    os_mutex_lock(&versions->lock);
    uint32_t number =
        ARRAY_RESERVE(&versions->first_seen, 1) ? names_intern(&versions->names, name) : NO_NAME;
    if (number == versions->first_seen.count)
        versions->first_seen.items[versions->first_seen.count++] = version;
    /* A file that has settled since is taken for changed, which only costs time. */
    versions->has_changed |= number == NO_NAME || versions->first_seen.items[number] != version;
    os_mutex_unlock(&versions->lock);
}

bool versions_find(struct file_versions *versions, struct slice name, uint64_t *version)
{
    os_mutex_lock(&versions->lock);
    uint32_t number = names_find(&versions->names, name);
    *version = number == NO_NAME ? 0 : versions->first_seen.items[number];
    os_mutex_unlock(&versions->lock);
    return number != NO_NAME;
}

bool versions_are_steady(struct file_versions *versions)
{
    os_mutex_lock(&versions->lock);
    bool are_steady = !versions->has_changed;
    os_mutex_unlock(&versions->lock);
    return are_steady;
}
