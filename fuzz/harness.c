#include "harness.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static const struct {
    const char *name;
    fuzz_target *run;
} targets[] = {
    {"wml", fuzz_wml},           {"rules", fuzz_rules},
    {"map", fuzz_map},           {"lists", fuzz_lists},
    {"png", fuzz_png},           {"image_path", fuzz_image_path},
    {"tables", fuzz_tables},     {"cache", fuzz_cache},
    {"settings", fuzz_settings}, {"feature_map", fuzz_feature_map},
    {"tmx", fuzz_tmx},           {"tmj", fuzz_tmj},
    {"formula", fuzz_formula},   {"lsp", fuzz_lsp},
    {"art", fuzz_art},           {"edits", fuzz_edits},
    {"scenario", fuzz_scenario}, {"steam", fuzz_steam},
};

static unsigned error_count;

fuzz_target *target_from_environment(void)
{
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; name && getenv("FUZZ_FOLDER") && i < COUNT_OF(targets); i++)
        if (strcmp(name, targets[i].name) == 0)
            return targets[i].run;
    fputs("FUZZ_TARGET must name a target, and FUZZ_FOLDER its scratch folder\n", stderr);
    exit(2);
}

void promise_broken(const char *promise, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

static void hear(void *context, const struct diagnostic *diagnostic)
{
    (void)context;
    struct buffer text = {0};
    diagnostic_format(&text, diagnostic, false);
    for (size_t i = 0; i < text.size; i++)
        REQUIRE((uint8_t)text.data[i] >= ' ' || text.data[i] == '\n' || text.data[i] == '\t');
    if (getenv("FUZZ_VERBOSE"))
        fputs(buffer_text(&text), stderr);
    buffer_release(&text);
    error_count += diagnostic->severity == SEVERITY_ERROR;
}

const struct reporter listener = {hear, NULL};

bool outcome(bool succeeded)
{
    REQUIRE(succeeded == (error_count == 0));
    error_count = 0;
    return succeeded;
}

struct scratch_path scratch_path(const char *name)
{
    struct scratch_path path;
    int size = snprintf(path.text, sizeof path.text, "%s/%s", getenv("FUZZ_FOLDER"), name);
    REQUIRE(size > 0 && (size_t)size < sizeof path.text);
    return path;
}

struct scratch_path scratch_write(const char *name, struct slice bytes)
{
    struct scratch_path path = scratch_path(name);
    /* Some file systems flush a file that is emptied and written again. */
    unlink(path.text);
    int descriptor = open(path.text, O_WRONLY | O_CREAT | O_EXCL, 0600);
    REQUIRE(descriptor >= 0 && write(descriptor, bytes.data, bytes.size) == (ssize_t)bytes.size);
    close(descriptor);
    return path;
}
