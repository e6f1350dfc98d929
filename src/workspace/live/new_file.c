#include "workspace/live/new_file.h"

#include "os/files.h"

char *new_file_claim(struct slice stem, const char *ending, const struct reporter *reporter)
{
    struct buffer path = {0};
    int error = EEXIST;
    for (unsigned number = 1; error == EEXIST; number++) {
        path.size = 0;
        buffer_add_slice(&path, stem);
        if (number > 1)
            buffer_printf(&path, "-%u", number);
        buffer_add_text(&path, ending);
        const char *name = buffer_text(&path);
        error = path.failed ? ENOMEM : os_create_empty_file(name);
    }
    if (!error)
        return path.data;
    if (path.failed)
        report_no_memory(reporter);
    else
        report_error(reporter, IN_FILE(path.data), CODE_CANNOT_WRITE, "cannot create this file: %s",
                     strerror(error));
    buffer_release(&path);
    return NULL;
}
