#include "base/disk/output.h"

#include "base/disk/files.h"
#include "base/disk/litter.h"
#include "base/disk/reads.h"

#include <stdio.h>
#include <stdlib.h>

struct output {
    const struct reporter *reporter;
    bool failed;
    uint64_t bytes_written;
    struct os_status replaced; /* what lies at the path now */
    struct os_draft draft;
    struct litter litter;
    char shown[];
};

/* Reports the first error, and gives whether all has gone well so far. */
static bool check(struct output *output, int error)
{
    if (error && !output->failed)
        report_error(output->reporter, IN_FILE(output->shown), CODE_CANNOT_WRITE,
                     "cannot write this file: %s", strerror(error));
    /* Art is read while a picture is written, so one look at the start is not enough. */
    output->failed =
        output->failed || error || !reads_check(&output->replaced, output->shown, output->reporter);
    return !output->failed;
}

static struct output *output_new(const char *shown, const struct reporter *reporter)
{
    size_t name_bytes = strlen(shown) + 1;
    struct output *output = malloc(sizeof *output + name_bytes);
    if (!output) {
        report_no_memory(reporter);
        return NULL;
    }
    *output = (struct output){.reporter = reporter};
    memcpy(output->shown, shown, name_bytes);
    return output;
}

static int open_draft(struct output *output, const char *path)
{
    /* Opening a pipe waits for its reader, which Ctrl-C must not wait for. */
    if (os_is_stream(path))
        return os_draft_open(&output->draft, path);
    output->replaced = os_status(path);
    litter_hold();
    int error = os_draft_open(&output->draft, path);
    if (!error && output->draft.temporary[0])
        litter_track(&output->litter, output->draft.temporary);
    litter_let_go();
    return error;
}

/* Frees an output that cannot be used. */
static struct output *after_opening(struct output *output, int error)
{
    /* Windows and FAT bar some names, which "Invalid argument" would not tell. */
    if (error == EINVAL)
        report_error(output->reporter, IN_FILE(output->shown), CODE_CANNOT_WRITE,
                     "cannot write this file: the system allows no file of this name");
    else if (check(output, error))
        return output;
    if (error)
        free(output);
    else
        output_close(output, false);
    return NULL;
}

struct output *output_open(const char *path, const struct reporter *reporter)
{
    struct output *output = output_new(strcmp(path, "-") ? path : "(standard output)", reporter);
    return output ? after_opening(output, open_draft(output, path)) : NULL;
}

struct output *output_create(const char *path, const char *shown, const struct reporter *reporter)
{
    struct output *output = output_new(shown, reporter);
    return output ? after_opening(output, os_draft_create(&output->draft, path)) : NULL;
}

bool output_check(const char *path, const struct reporter *reporter)
{
    if (os_is_stream(path))
        return true;
    struct output *trial = output_open(path, reporter);
    bool is_open = trial != NULL;
    output_close(trial, false);
    return is_open;
}

static bool are_same_name(const char *a, const char *b)
{
    return OS_IGNORES_CASE ? slice_is_in_any_case(slice_of(a), b) : strcmp(a, b) == 0;
}

bool output_is_same(const char *a, const char *b)
{
    char first[OS_PATH_BYTES];
    char second[OS_PATH_BYTES];
    snprintf(first, sizeof first, "%s", a);
    snprintf(second, sizeof second, "%s", b);
    /* Goes up both paths, to what exists or is spelt alike. */
    while (strcmp(first, second) != 0 && !path_is_same(first, second, OS_FILE) &&
           !path_is_same(first, second, OS_FOLDER)) {
        if (!are_same_name(path_base_name(first), path_base_name(second)) ||
            strlen(first) == os_root_bytes(first) || os_status(first).kind != OS_NOTHING)
            return false;
        path_copy_folder(first, first);
        path_copy_folder(second, second);
    }
    return true;
}

bool output_write(struct output *output, const void *data, size_t bytes)
{
    output->bytes_written += bytes;
    return !output->failed && check(output, os_draft_write(&output->draft, data, bytes));
}

bool output_drain(struct output *output, struct buffer *text)
{
    bool written =
        text->failed ? check(output, ENOMEM) : output_write(output, text->data, text->size);
    text->size = 0;
    return written;
}

uint64_t output_bytes_written(const struct output *output)
{
    return output->bytes_written;
}

static int close_draft(struct output *output, bool keep)
{
    if (output->draft.is_direct)
        return os_draft_close(&output->draft, keep);
    litter_hold();
    int error = os_draft_close(&output->draft, keep);
    litter_forget(&output->litter);
    litter_let_go();
    return error;
}

bool output_close(struct output *output, bool keep)
{
    if (!output)
        return false;
    keep = keep && check(output, 0);
    output->replaced = (struct os_status){0};
    keep = check(output, close_draft(output, keep)) && keep;
    free(output);
    return keep;
}

bool output_save(const char *path, struct buffer *text, const struct reporter *reporter)
{
    struct output *output = output_open(path, reporter);
    return output_close(output, output && output_drain(output, text));
}
