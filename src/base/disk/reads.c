#include "base/disk/reads.h"

#include "base/names.h"
#include "os/threads.h"

#include <stdatomic.h>

/* With the time, since a new file may get the number of one that was removed. */
struct identity {
    uint64_t device, number;
    int64_t modified_ns;
};

static struct {
    os_mutex lock;
    bool is_on;
    atomic_bool lacks_memory; /* so any file may have been read */
    struct names identities;
    struct identity excused;
} record = {.lock = OS_MUTEX_INIT};

static struct identity identity_of(const struct os_status *file)
{
    return (struct identity){file->device, file->number, file->modified_ns};
}

static struct slice bytes_of(const struct identity *identity)
{
    return (struct slice){(const char *)identity, sizeof *identity};
}

void reads_begin(void)
{
    record.is_on = true;
}

void reads_end(void)
{
    record.is_on = false;
    names_release(&record.identities);
}

void reads_note(const struct os_status *file)
{
    if (!record.is_on || file->kind != OS_FILE)
        return;
    struct identity identity = identity_of(file);
    os_mutex_lock(&record.lock);
    if (names_intern(&record.identities, bytes_of(&identity)) == NO_NAME)
        record.lacks_memory = true;
    os_mutex_unlock(&record.lock);
}

void reads_excuse(const struct os_status *file)
{
    record.excused = identity_of(file);
}

bool reads_include(const struct os_status *file)
{
    struct identity identity = identity_of(file);
    if (!record.is_on || file->kind != OS_FILE ||
        slice_equals(bytes_of(&identity), bytes_of(&record.excused)))
        return false;
    os_mutex_lock(&record.lock);
    bool is_found = names_find(&record.identities, bytes_of(&identity)) != NO_NAME;
    os_mutex_unlock(&record.lock);
    return is_found || record.lacks_memory;
}

bool reads_check(const struct os_status *file, const char *path, const struct reporter *reporter)
{
    if (!reads_include(file))
        return true;
    if (record.lacks_memory)
        return report_no_memory(reporter);
    return report_error(reporter, NULL, CODE_USAGE,
                        "the output would replace the input '%s', which this command reads", path);
}
