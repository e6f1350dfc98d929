#include "viewer/new_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

char *new_file_claim(struct slice stem, const char *ending, const struct reporter *reporter)
{
    struct buffer path = {0};
    for (unsigned number = 1;; number++) {
        path.size = 0;
        buffer_add_slice(&path, stem);
        if (number > 1)
            buffer_printf(&path, "-%u", number);
        buffer_add_text(&path, ending);
        const char *name = buffer_text(&path);
        if (path.failed) {
            report_no_memory(reporter);
            break;
        }
        int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            close(descriptor);
            return path.data;
        }
        if (errno != EEXIST) {
            report_error(reporter, IN_FILE(name), CODE_CANNOT_WRITE, "cannot create this file: %s",
                         strerror(errno));
            break;
        }
    }
    buffer_release(&path);
    return NULL;
}
