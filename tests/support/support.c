#include "support/support.h"

#include "base/disk/files.h"
#include "base/disk/folders.h"
#include "base/disk/output.h"

#include <pthread.h>

static struct buffer record;
static pthread_mutex_t record_lock = PTHREAD_MUTEX_INITIALIZER;

static void record_diagnostic(void *context, const struct diagnostic *diagnostic)
{
    pthread_mutex_lock(&record_lock);
    diagnostic_format(context, diagnostic, false);
    pthread_mutex_unlock(&record_lock);
}

const struct reporter *const recorder = &(const struct reporter){record_diagnostic, &record};

const char *recorded(void)
{
    return buffer_text(&record);
}

void forget_recorded(void)
{
    buffer_release(&record);
}

void write_file(const char *path, const char *text)
{
    struct buffer buffer = {0};
    buffer_add_slice(&buffer, path_folder(path));
    ck_assert(folder_create(buffer_text(&buffer), recorder));
    buffer.size = 0;
    buffer_add_text(&buffer, text);
    ck_assert(output_save(path, &buffer, recorder));
    buffer_release(&buffer);
}

uint32_t random_below(uint64_t *state, uint32_t bound)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    uint64_t mixed = (*state ^ *state >> 29) * 0xBF58476D1CE4E5B9U;
    return (uint32_t)((mixed >> 32) * bound >> 32);
}
