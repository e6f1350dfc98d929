#include "base/output.h"

#include "base/files.h"

#include <stdlib.h>

struct output {
    const char *path;
    const struct reporter *reporter;
    bool failed;
    struct os_draft draft;
};

/* Reports the first error, and gives whether all has gone well so far. */
static bool check(struct output *output, int error)
{
    const char *name = strcmp(output->path, "-") == 0 ? "(standard output)" : output->path;
    if (error && !output->failed)
        report_error(output->reporter, IN_FILE(name), CODE_CANNOT_WRITE,
                     "cannot write this file: %s", strerror(error));
    output->failed |= error != 0;
    return !output->failed;
}

struct output *output_open(const char *path, const struct reporter *reporter)
{
    struct output *output = malloc(sizeof *output);
    if (!output) {
        report_no_memory(reporter);
        return NULL;
    }
    *output = (struct output){.path = path, .reporter = reporter};
    if (check(output, os_draft_open(&output->draft, path)))
        return output;
    free(output);
    return NULL;
}

bool output_write(struct output *output, const void *data, size_t bytes)
{
    return !output->failed && check(output, os_draft_write(&output->draft, data, bytes));
}

bool output_drain(struct output *output, struct buffer *text)
{
    bool written =
        text->failed ? check(output, ENOMEM) : output_write(output, text->data, text->size);
    text->size = 0;
    return written;
}

bool output_close(struct output *output, bool keep)
{
    if (!output)
        return false;
    keep = keep && !output->failed;
    keep = check(output, os_draft_close(&output->draft, keep)) && keep;
    free(output);
    return keep;
}

bool output_save(const char *path, struct buffer *text, const struct reporter *reporter)
{
    struct output *output = output_open(path, reporter);
    return output_close(output, output && output_drain(output, text));
}
